/** The field is a night sky in both themes, since set-up files choose their colors for a dark ground. */
export const NIGHT = { sky: '#14131a', ink: '#efe8d8', gold: '#dcb152', shield: '#8fc0ff', danger: '#ff9a86' };

/** Below this brightness, out of 255, a line is hard to see on the sky. */
const DIMMEST = 125;

const known = new Map<number, string>();

/** A file's color for a line on the sky. A dark one is mixed with white, so that no shape is invisible. */
export function lineColor(bits: number): string {
  let color = known.get(bits);
  if (!color) {
    const [red, green, blue] = [bits >> 16, (bits >> 8) & 255, bits & 255];
    const brightness = 0.299 * red + 0.587 * green + 0.114 * blue;
    const white = brightness < DIMMEST ? (DIMMEST - brightness) / (255 - brightness) : 0;
    color = `rgb(${[red, green, blue].map((part) => Math.round(part + (255 - part) * white)).join(' ')})`;
    known.set(bits, color);
  }
  return color;
}
