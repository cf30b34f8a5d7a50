// Dragon-Deck's cards, from names such as "King of Tree".

import { blank } from "../../js/art/cards.js";
import { emblem } from "../../js/art/emblems.js";
import { svg } from "../../js/dom.js";

const FACES = {
  King: ["crown", "purple-ink"],
  Queen: ["tiara", "purple-ink"],
  Prince: ["coronet", "purple-ink"],
  Knight: ["helm", "blue-ink"],
  Squire: ["pennant", "blue-ink"],
  Page: ["cap", "blue-ink"],
  Shield: ["shield", "blue-ink"],
  Sword: ["sword", "red-ink"],
  Spear: ["spear", "red-ink"],
  Axe: ["axe", "red-ink"],
  Dragon: ["dragon", "green-ink"],
};

const SQUEEZED = { textLength: 86, lengthAdjust: "spacingAndGlyphs" };

export function dragonCard(name, code = name) {
  const [face, suit] = name.split(" of ");
  const [picture, ink] = FACES[face];
  const word = suit?.split(" ").pop();
  return blank(
    code,
    name,
    ink,
    svg("text.face", { x: 50, y: 25, ...(!suit && SQUEEZED) }, face),
    svg("rect.inset", { x: 8, y: 31, width: 84, height: suit ? 58 : 101, rx: 5 }),
    suit ? emblem(picture, 50, 60, 48) : emblem(picture, 50, 82, 76),
    suit &&
      svg(
        "g.suit-mark.black-ink",
        {},
        emblem(suit.toLowerCase(), 50, 105, 25),
        svg("text.suit", { x: 50, y: 133, ...(word.length > 7 && SQUEEZED) }, word),
      ),
  );
}
