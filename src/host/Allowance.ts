import { HOST_LIMITS } from '@/live/protocol';

/** How much of something is left in the present window of time. */
export class Allowance {
  private readonly most: number;
  private used = 0;
  private endsAt = 0;

  constructor(most: number) {
    this.most = most;
  }

  /** Counts some, and says whether that was still within the limit. */
  take(amount = 1): boolean {
    if (this.isOver()) [this.used, this.endsAt] = [0, Date.now() + HOST_LIMITS.windowSeconds * 1000];
    return (this.used += amount) <= this.most;
  }

  /** Whether its window has ended, so that it need not be kept. */
  isOver(): boolean {
    return Date.now() >= this.endsAt;
  }
}
