const inOrder = (_: string, value: unknown): unknown =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
    : value;

const essence = (value: object): string => JSON.stringify({ ...value, editedAt: undefined }, inOrder);

/** Whether two characters or packs say the same, whatever the order of their fields and whenever they were edited. */
export const isSame = (one: object, other: object): boolean => essence(one) === essence(other);
