// Opens every panel and form that a button leads to, and keeps a copy of each to be measured.

(() => {
  const stage = document.getElementById("stage");
  const shown = () => stage.querySelector(".panel");
  const seen = new Set(["/menu"]);
  const copies = [];
  const lostFocus = [];

  // Two forms may begin with one command.
  const nameOf = (button) => button.dataset.key + (button.textContent.endsWith("…") ? button.textContent : "");
  const nextUnseen = () =>
    [...shown().querySelectorAll(":not(header) > [data-leads][data-key]")].find((each) => !seen.has(nameOf(each)));

  async function leave(act) {
    const before = shown();
    act();
    while (shown() === before) await new Promise((go) => new MutationObserver(go).observe(stage, { childList: true }));
    if (!stage.contains(document.activeElement)) lostFocus.push(shown().dataset.key);
  }

  /** The manual's pages are many and alike, so it goes no further than those that its first page lists. */
  async function walk() {
    copies.push(shown().cloneNode(true));
    if (/^HELP ./.test(shown().dataset.key)) return;
    for (let button = nextUnseen(); button; button = nextUnseen()) {
      seen.add(nameOf(button));
      button.focus();
      if (document.activeElement !== button || button.tabIndex < 0) lostFocus.push(nameOf(button));
      await leave(() => button.click());
      await walk();
      await leave(() => dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" })));
    }
  }

  /** A box or a radio button is pressed by its label. */
  function tooSmall(root) {
    const targets = 'button, select, summary, input:not([type="radio"], [type="checkbox"]), label:has(input)';
    const isSmall = (each) =>
      ([...each.childNodes].some((node) => node.data?.trim()) && parseFloat(getComputedStyle(each).fontSize) < 12) ||
      (each.matches(targets) && Math.min(each.offsetWidth, each.offsetHeight) < 44);
    const small = [...root.querySelectorAll("*")].filter((each) => each.offsetWidth > 1 && isSmall(each));
    return small.map((each) => each.outerHTML);
  }

  function faultsOf(copy) {
    stage.replaceChildren(copy);
    for (const fold of copy.querySelectorAll("details")) fold.open = true;
    const isTooWide = Math.max(stage.scrollWidth - stage.clientWidth, document.body.scrollWidth - innerWidth) > 0;
    const faults = [...tooSmall(copy), isTooWide && "too wide", stage.clientHeight < 88 && "too little room"];
    return faults.filter(Boolean).map((fault) => `${copy.dataset.key}: ${fault}`);
  }

  window.walker = {
    walk,
    lostFocus,
    keys: () => copies.map((copy) => copy.dataset.key),
    tooSmall,
    faults() {
      const own = [...stage.children];
      const faults = copies.flatMap((copy) => faultsOf(copy));
      stage.replaceChildren(...own);
      return faults;
    },
    /** Screens that differ only in their words and their length are checked once. */
    async violations() {
      const shapeOf = (each) =>
        `${each.cloneNode().outerHTML.replace(/ (data-\S+|style|aria-label|name|value|placeholder)="[^"]+"/g, "$1")}` +
        `${Boolean(each.textContent)}(${[...new Set([...each.children].map(shapeOf))].sort()})`;
      const unlike = [...new Map(copies.map((copy) => [shapeOf(copy), copy])).values()];
      const aside = document.createElement("div"); // where the page redraws nothing
      aside.style.background = "#57391b"; // the lightest part of the backdrop, which axe cannot read
      aside.append(...unlike);
      stage.after(aside);
      const rules = { "landmark-unique": { enabled: false } };
      const { violations } = await axe.run(aside, { rules, resultTypes: ["violations"] });
      aside.remove();
      return violations.map(({ id, nodes }) => [id, ...new Set(nodes.map(({ html, any }) => any[0]?.data?.fgColor ?? html))]);
    },
  };
})();
