// A printout opens with the browser's window for printing.

addEventListener("load", () => print());
