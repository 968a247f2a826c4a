export default function AdventurePage(): null {
  return null;
}
