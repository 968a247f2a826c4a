import type { ListName } from '@/engine';
import { screenState } from '@/store/screenState';

/** The list of the entry that was just made in the workshop, for the builder's catalog to open on its tab. */
export const useSpotlight = screenState<{ list?: ListName }>(() => ({}));
