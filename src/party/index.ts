/** The rules of a party. They are pure, and the same on one device as on a host. */
export * from './card';
export * from './carryOut';
export { partyName } from './company';
export { isDown } from './fight';
export { coinsIn } from './goods';
export type { Denial, Request } from './request';
export { holderName, newParty, STASH, withLine, type Table } from './table';
