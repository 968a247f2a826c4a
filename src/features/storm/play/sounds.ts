import type { ArcadeEvent, Observer } from './Arcade';

// Volume, pitch spread, hertz, attack, sustain, release, wave, curve, slide, slide change, jump, jump time, repeat, noise.
const RECIPES = {
  fire: [0.9, 0.06, 880, 0, 0.02, 0.09, 1, 1.6, -14],
  thrust: [0.5, 0.1, 62, 0.04, 0.07, 0.09, 1, 1, 0, 0, 0, 0, 0, 14],
  Large: [2.4, 0.1, 58, 0.005, 0.12, 0.6, 1, 1.4, -0.1, 0, 0, 0, 0, 16],
  Medium: [1.9, 0.1, 115, 0.005, 0.06, 0.36, 1, 1.4, -0.3, 0, 0, 0, 0, 10],
  Small: [1.4, 0.1, 260, 0, 0.02, 0.18, 1, 1.4, -1, 0, 0, 0, 0, 6],
  wreck: [2.4, 0, 90, 0.01, 0.3, 1.1, 2, 1.5, -0.12, 0, 0, 0, 0, 9],
  shieldUp: [1, 0, 220, 0.03, 0.1, 0.25, 0, 1, 2.5],
  shieldDown: [1, 0, 440, 0.02, 0.06, 0.2, 0, 1, -2.5],
  deflect: [0.7, 0.1, 330, 0, 0.01, 0.08, 0, 1],
  jump: [0.9, 0, 180, 0.02, 0.1, 0.15, 1, 1, 18],
  wave: [1, 0, 392, 0.01, 0.22, 0.3, 1, 1, 0, 0, 196, 0.11],
};

/** The name of a sound. */
export type Sound = keyof typeof RECIPES;

const SOUNDS: Partial<Record<ArcadeEvent['type'], Sound>> = {
  fired: 'fire',
  thrust: 'thrust',
  reverse: 'thrust',
  wrecked: 'wreck',
  shieldUp: 'shieldUp',
  shieldDown: 'shieldDown',
  deflected: 'deflect',
  jumped: 'jump',
  wave: 'wave',
};

/** The least time between two plays of a sound, in seconds. Thrust is reported on every frame. */
const SPACING: Partial<Record<Sound, number>> = { thrust: 0.1, deflect: 0.12 };
const LEAST_SPACING = 0.04;

/** Something that makes the sounds. */
export interface Speaker {
  play: (sound: Sound) => void;
  /** Browsers let sound begin only in answer to a press. */
  wake: () => void;
  silence: () => void;
}

/** A speaker that synthesizes its sounds. zzfx opens the audio device as it loads, so it is imported only here. */
export async function openSpeaker(): Promise<Speaker> {
  const { ZZFX, ZZFXSound } = await import('zzfx');
  const device = ZZFX.audioContext;
  const made = new Map(Object.entries(RECIPES).map(([name, recipe]) => [name, new ZZFXSound([...recipe])]));
  const lastPlayed = new Map<Sound, number>();
  const playing = new Set<AudioBufferSourceNode>();
  return {
    play(sound) {
      if (device.currentTime - (lastPlayed.get(sound) ?? -Infinity) < (SPACING[sound] ?? LEAST_SPACING)) return;
      lastPlayed.set(sound, device.currentTime);
      const source = made.get(sound)?.play();
      if (!source) return;
      playing.add(source);
      source.addEventListener('ended', () => playing.delete(source));
    },
    wake: () => void device.resume(),
    silence() {
      for (const source of playing) source.stop();
      playing.clear();
      void device.suspend();
    },
  };
}

/** The observer that gives each event its sound. */
export const soundsOn =
  (speaker: Speaker, isMuted: () => boolean): Observer =>
  (event) => {
    if (event.type === 'paused' || event.type === 'reset') speaker.silence();
    if (isMuted()) return;
    if (event.type === 'started' || event.type === 'resumed') speaker.wake();
    const sound = event.type === 'exploded' ? event.shape.size : SOUNDS[event.type];
    if (sound) speaker.play(sound);
  };
