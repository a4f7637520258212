// Compares what is typed with names, by the rule of the command line.
"use strict";

/**
 * @typedef {object} Spelling
 * @property {Record<string, string>} letters What each letter is also typed as.
 * @property {[string, string]} twins Latin letters, and the Cyrillic ones that they are taken for.
 *
 * @typedef {{wanted(text: string, spelling: Spelling): string[], fit(folded: string, wanted: string[]): number}} Names
 */

(() => {
  /**
   * Spells a word that mixes alphabets in one: Cyrillic, unless only Latin has all its letters.
   * @param {string} word
   * @param {Spelling} index
   */
  function settle(word, { twins }) {
    const mixed = [/[a-zA-ZƏƟəɵ]/g, /[\u0400-\u052f]/g].map((alphabet) => word.match(alphabet) ?? []);
    if (mixed.some((letters) => letters.length === 0)) return word;
    const [canBeCyrillic, canBeLatin] = mixed.map((letters, at) => letters.every((letter) => twins[at].includes(letter)));
    const [from, to] = canBeLatin && !canBeCyrillic ? [twins[1], twins[0]] : twins;
    return Array.from(word, (letter) => to[from.indexOf(letter)] ?? letter).join("");
  }

  /**
   * The words of a name, without case, accents or the letters that a keyboard may lack.
   * @param {string} text
   * @param {Spelling} index
   */
  function fold(text, index) {
    const typedAs = (/** @type {string} */ letter) => index.letters[letter.toLowerCase()] ?? letter.toLowerCase();
    const bare = [...text.replaceAll("´", "").normalize("NFKD").replace(/\p{M}/gu, "")].filter(typedAs);
    const words = bare.map((letter) => (typedAs(letter) === " " ? " " : letter)).join("").split(/\s+/);
    return words.filter(Boolean).map((word) => Array.from(settle(word, index), typedAs).join(""));
  }

  /**
   * 2 if each part begins a word of its own, 1 if it is anywhere in one, else 0.
   * @param {string} folded
   * @param {string[]} wanted The longest first.
   */
  function fit(folded, wanted) {
    const unused = folded.split(" ").sort((a, b) => a.length - b.length);
    let best = 2;
    for (const part of wanted) {
      const at = unused.findIndex((word) => word.includes(part));
      if (at < 0) return 0;
      if (!unused.splice(at, 1)[0].startsWith(part)) best = 1;
    }
    return best;
  }

  /** @type {Names} */
  const names = { wanted: (text, spelling) => fold(text, spelling).sort((a, b) => b.length - a.length), fit };
  Reflect.set(window, "toguzNames", names);
})();
