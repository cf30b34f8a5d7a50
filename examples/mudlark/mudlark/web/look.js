import { die } from "../../js/art/dice.js";
import { h } from "../../js/dom.js";
import { addLook } from "../../js/looks.js";

addLook("mudlark", {
  sign: () => die(4),
  note: ({ step }) => step && `on step ${step}`,
  middle: ({ table }) => (table.tide ? die(table.tide) : h("p.caption", {}, "The tide is turning")),
});
