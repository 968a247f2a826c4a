/** What the sheet calls each place, in the order that it lists them. */
export const PLACE_TITLES = { found: 'Found', held: 'In hand', worn: 'Worn', carried: 'Carried', stash: 'Left behind' };
