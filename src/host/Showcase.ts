import type { Character } from '@/engine';
import type { Cards } from '@/live/protocol';
import type { Card } from '@/party';
import type { CardMaker } from './cards';
import { recounted } from './recount';

interface Shown {
  /** The member as last heard of. */
  wanted?: Character;
  /** The last card that was worked out, if its sheet is steady. */
  steady?: { card: Card; of: Character };
  /** What the players were last told. */
  news?: string;
  isUnderWay?: boolean;
}

/** Keeps the players' cards in step with the members. Of a burst of changes, only the first and the last get a card. */
export class Showcase {
  private readonly shown = new Map<string, Shown>();
  private readonly makeCard: CardMaker;
  private readonly tell: (news: string) => void;

  /** `tell` sends the players some `Cards`, as JSON. */
  constructor(makeCard: CardMaker, tell: (news: string) => void) {
    this.makeCard = makeCard;
    this.tell = tell;
  }

  /** All that a player who arrives now must be told. */
  news(): string[] {
    return [...this.shown.values()].flatMap(({ news }) => news ?? []);
  }

  /** Shows these members, and no others. */
  show(characters: ReadonlyMap<string, Character>): void {
    for (const member of new Set([...characters.keys(), ...this.shown.keys()])) {
      const shown = this.shown.get(member) ?? {};
      this.shown.set(member, shown);
      if (shown.wanted === characters.get(member)) continue;
      shown.wanted = characters.get(member);
      if (!shown.isUnderWay) void this.renew(member, shown);
    }
  }

  private async renew(member: string, shown: Shown): Promise<void> {
    const { wanted, steady } = shown;
    let card = wanted && steady && recounted(steady.card, steady.of, wanted);
    if (wanted && !card) {
      shown.isUnderWay = true;
      const made = await this.makeCard(wanted);
      shown.isUnderWay = false;
      shown.steady = made?.isSteady ? { card: made.card, of: wanted } : undefined;
      card = made?.card;
    }
    const news = JSON.stringify({ [member]: card ?? null } satisfies Cards);
    if (news !== shown.news) this.tell((shown.news = news));
    if (shown.wanted !== wanted) return this.renew(member, shown);
    if (!wanted) this.shown.delete(member);
  }
}
