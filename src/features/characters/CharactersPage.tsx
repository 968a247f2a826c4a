export default function CharactersPage(): null {
  return null;
}
