declare module 'zzfx' {
  export const ZZFX: { audioContext: AudioContext };
  export class ZZFXSound {
    constructor(parameters: number[]);
    play(): AudioBufferSourceNode;
  }
}
