export default function SheetPage(): null {
  return null;
}
