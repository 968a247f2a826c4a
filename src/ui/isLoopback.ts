/** Whether the app is at an address that only this computer can open. */
export const isLoopback = (): boolean => ['127.0.0.1', 'localhost', '[::1]'].includes(location.hostname);
