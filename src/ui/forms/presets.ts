import { own } from '@/engine';
import { typed, type Draft } from './spec';

type Preset = readonly [words: string, formula: string];

/** The usual conditions, by the place of the field. A choice's go by the list that it picks from. */
const PRESETS: Record<string, Preset[]> = {
  'effects.if': [
    ['Always', ''],
    ['Wearing armor', 'wearing("armor")'],
    ['Wearing no armor', '!wearing("armor")'],
    ['Not in heavy armor', '!wearing("heavy-armor")'],
    ['Holding a shield', 'holding("shield")'],
    ['Holding no shield', '!holding("shield")'],
    ['Carrying half the limit or less', 'carriedWeight <= weightLimit / 2'],
    ['Carrying over half the limit', 'carriedWeight > weightLimit / 2'],
    ['From level 5', 'level >= 5'],
    ['From level 11', 'level >= 11'],
  ],
  'modifiers.fits': [
    ['Any weapon', 'is("weapon")'],
    ['A melee weapon', 'is("weapon") && is("melee")'],
    ['Any armor', 'is("armor")'],
    ['A shield', 'is("shield")'],
  ],
  'choices.where.traits': [
    ['Any', ''],
    ['Skills', 'is("skill")'],
    ['Tools', 'is("tool")'],
    ['Languages', 'is("language")'],
    ['Ability increases', 'is("increase")'],
    ['Resistances', 'is("resistance")'],
  ],
  'choices.where.feats': [
    ['Any', ''],
    ['Origin feats', 'is("origin")'],
    ['General feats', 'is("general")'],
    ['Fighting styles', 'is("fighting-style")'],
  ],
  'choices.where.powers': [
    ['Any', ''],
    ['Cantrips', 'spellLevel() == 0'],
    ['Level 1 spells', 'spellLevel() == 1'],
    ['Anything but spells', '!is("spell")'],
  ],
};

/** The usual formulas for a field, if it has any. */
export const presetsFor = (place: string, parent: Draft): Preset[] | undefined =>
  own(PRESETS, place) ?? own(PRESETS, `${place}.${typed(parent.from)}`);
