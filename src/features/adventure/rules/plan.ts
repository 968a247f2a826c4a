import * as z from 'zod/mini';
import { SIZES } from '@/engine';

const text = z.string().check(z.minLength(1));
const id = z.string().check(z.regex(/^[a-z][a-z0-9-]*$/, 'should be an id such as "iron-key"'));
const whole = (min: number, max: number): z.ZodMiniInt => z.int().check(z.gte(min), z.lte(max));
const dc = whole(1, 30);

/** A thing as a plan lists it: an item of the rules or one of the plan's props, with whatever is inside. */
export interface PlannedThing {
  item: string;
  quantity?: number;
  modifiers?: string[];
  contents?: PlannedThing[];
}

const thing: z.ZodMiniType<PlannedThing> = z.object({
  item: id,
  quantity: z.optional(whole(1, 10_000)),
  modifiers: z.optional(z.array(id)),
  contents: z.optional(z.array(z.lazy(() => thing))),
});

const prop = z.object({
  id,
  name: text,
  icon: id,
  text,
  weight: z.optional(z.number().check(z.gte(0))),
  size: z.optional(z.enum(SIZES)),
  priceCp: z.optional(whole(1, 1_000_000)),
  noisy: z.optional(z.boolean()),
});

const room = z.object({
  id,
  name: text,
  icon: id,
  x: whole(0, 7),
  y: whole(0, 7),
  text,
  dark: z.optional(z.boolean()),
  things: z.optional(z.array(thing)),
  secret: z.optional(z.object({ label: text, stat: text, dc, found: text, things: z.array(thing) })),
  sleeper: z.optional(z.object({ name: text, icon: id, dc, wakes: text, craves: id, fed: text })),
});

const door = z.object({
  between: z.tuple([id, id]),
  name: z.optional(text),
  lock: z.optional(z.object({ key: id, dc: z.optional(dc) })),
  stuck: z.optional(dc),
});

/** A dungeon as data. */
export const planSchema = z.object({
  title: text,
  intro: text,
  start: id,
  goal: z.object({ thing: id, room: id, task: text, label: text }),
  clock: z.object({
    name: text,
    icon: id,
    rounds: whole(1, 40),
    omens: z.array(z.object({ round: whole(2, 100), text })),
  }),
  endings: z.array(z.object({ by: z.optional(whole(1, 100)), title: text, text })).check(z.minLength(1)),
  thief: z.optional(z.object({ name: text, icon: id, perch: id, nest: id, flees: text })),
  props: z.array(prop),
  rooms: z.array(room).check(z.minLength(2)),
  doors: z.array(door),
});

/** A dungeon as data: its story, rooms, doors and things. */
export type Plan = z.infer<typeof planSchema>;
/** One room of a plan. */
export type PlannedRoom = Plan['rooms'][number];
/** One door of a plan. */
export type PlannedDoor = Plan['doors'][number];
/** A thing of the story that no pack has, such as a key. One with a price is treasure, and can go home. */
export type Prop = Plan['props'][number];
