// A championship made to be awkward: official names, namesakes, and six groups of children.

import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { folder, listing, slips, toguz } from "./support.js";

export const EVENT = "Қазақстан Республикасының жасөспірімдер арасындағы тоғызқұмалақтан ашық чемпионаты, Қызылорда қаласы";
export const LONG_NAME = "Мұхаметжанова-Тобылғыханова Гүлжауһар-Ақмарал Әбдіғаппар-Нұрсұлтанқызы Жетісу облысының чемпионы КМС";
export const NAMESAKE = "Ахметов Әли";
export const GROUPS = [8, 10, 12, 14, 16, 18].map(
  (age) => `Қазақстан Республикасының жасөспірімдер арасындағы жеке біріншілігі, классикалық ойын, ұлдар U${age}`,
);

const SURNAMES = "Нұрмағамбетов Жусанбаев Оспанов Бекмұханбетов Сейітқали Тұрсынов Қайырбеков Дүйсенов Есенғалиев Ілиясов Мұратов Рахымжанов".split(" ");
const GIVEN = "Әбілмансұр Нұрсұлтан Ерасыл Бекзат Дінмұхаммед Айбек Санжар Мирас Алдияр Жандос Темірлан Нұрдәулет Арсен Елнұр Бауыржан Олжас Ғалымжан".split(" ");

/** Writes an entry list of rows: name, club and year. */
export function enter(tournament, rows) {
  const lines = rows.map(([name, club, born], at) => `${name};${club};${born};${2000 - at}`);
  writeFileSync(join(folder, "list.csv"), `name;club;born;rating\n${lines.join("\n")}`);
  toguz("-t", tournament, "player", "import", "list.csv");
}

/** Gives White the win on every open board of a round, but for some. */
export function finishRound(tournament, round, except = []) {
  const boards = listing("-t", tournament, "pairings", "--round", String(round));
  const open = boards.filter(({ board, result }) => board !== null && result === null && !except.includes(board));
  for (const { board } of open) toguz("-t", tournament, "result", String(board), "1-0", "--round", String(round));
}

/** Gives White the win on every board of the latest round. */
export function finishLatest(tournament) {
  const open = listing("-t", tournament, "pairings").filter(({ board, result }) => board !== null && result === null);
  slips(tournament, open.map(({ board }) => `${board} 1-0`));
}

/** 200 children, with round 1 of two paired. The first group has the long name and the namesakes. */
export function championship() {
  let count = 0;
  const child = () => [`${SURNAMES[count % 12]} ${GIVEN[count % 17]} Серікұлы`, `Алтын отау ${count % 7}`, 2008 + (count++ % 9)];
  for (const [at, group] of GROUPS.entries()) {
    toguz("new", group, "--system", "swiss", "--rounds", "2", "--teams", "club");
    const odd = at > 0 ? [] : [[LONG_NAME, EVENT, 2018], [NAMESAKE, "Алатау", 2018], [NAMESAKE, "Сарыарқа", 2019], ["Серiкбаева Мөлдір", "Алатау", 2018]];
    enter(group, [...odd, ...Array.from({ length: (at < 4 ? 34 : 32) - odd.length }, child)]);
  }
  toguz("event", "--name", EVENT, "--place", EVENT, "--organiser", EVENT, "--chief-arbiter", LONG_NAME, "--chief-secretary", LONG_NAME);
  toguz("pair", "--all");
}
