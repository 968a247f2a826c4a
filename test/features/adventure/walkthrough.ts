/**
 * A way through The Bell of Gullwick for Brannoch and Wren, as the names of the buttons that they press. Both the
 * engine's test and the browser's follow it. A roll that fails is tried again, and a turn is ended when it runs out.
 */
export const WALKTHROUGH = [
  ['Brannoch', 'Open north', 'Go north', 'Open west', 'Go west', 'Force south'],
  ['Wren', 'Open east', 'Go east', 'Force east', 'Go east', 'Take Tin Key'],
  ['Brannoch', 'Go south', 'Hold up the Torch', 'Take Iron Key', 'Go north', 'Go east', 'Unlock north', 'Open north'],
  ['Wren', 'Go west', 'Open north', 'Go north', 'Unlock east', 'Open east', 'Go east', 'Take Brass Key'],
  ['Wren', 'Open north', 'Go west', 'Open west', 'Go west', 'Sneak north', 'Unlock east', 'Open east'],
  ['Wren', 'Open west', 'Go west', 'Open north', 'Go north', 'Take Silver Key', 'Go south', 'Sneak east'],
  ['Wren', 'Go east', 'Unlock north', 'Open north', 'Go north', 'Hold up the Candle', 'Take Fog Bell'],
  ['Wren', 'Go south', 'Sneak west', 'Go south', 'Go east', 'Go east', 'Go north', 'Ring the bell'],
].flatMap(([who, ...buttons]) => buttons.map((button) => ({ who, button })));

export const takesStep = (button: string) => /^(Go|Sneak|Force) /.test(button);
