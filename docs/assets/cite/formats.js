// A citation in each of six formats. In the three for readers, *stars* mark italics.

/** @import { Item, Work } from "./item.js" */

/** @typedef {(string | false | null | undefined)[]} Pieces */

/** @type {(pieces: Pieces, between: string) => string} */
const joined = (pieces, between) => pieces.filter(Boolean).join(between);
/** @type {(text: string) => string} */
const stopped = (text) => /[.?!][”*]?$/.test(text) ? text : `${text}.`;
/** @type {(...pieces: Pieces) => string} */
const sentences = (...pieces) => joined(pieces.map((piece) => piece && stopped(piece)), " ");
/** @type {(text: string) => string} */
const quoted = (text) => `“${stopped(text)}”`;
/** @type {(name: string) => string} */
const forwards = (name) => name.split(", ").reverse().join(" ");
/** @type {(name: string) => string[]} */
function initialled(name) {
  const [family, given] = name.split(", ");
  return given ? [family, given.replace(/(\p{L})\S*/gu, "$1.")] : [family];
}

/** @type {(date: string, style: "chicago" | "mla" | "apa") => string} */
function day(date, style) {
  if (!date.includes("-")) return date.replace("/", ", ");
  const [year, , number] = date.split("-").map(Number);
  const month = new Date(date).toLocaleString("en", { month: "long", timeZone: "UTC" });
  const short = month.length < 5 ? month : `${month.slice(0, month === "September" ? 4 : 3)}.`;
  const forms = {
    chicago: `${month} ${number}, ${year}`,
    mla: `${number} ${short} ${year}`,
    apa: `${year}, ${month} ${number}`,
  };
  return forms[style];
}

/** @type {(item: Item) => string} */
const authorOf = ({ work, edition }) => work ? work.author : edition.name;
/** @type {(item: Item) => string} */
const urlOf = ({ edition, path }) => edition.address && edition.address + path;
/** Without an address, the path within the edition still finds the place. @type {(item: Item) => string} */
const placeOf = (item) => urlOf(item) || item.path;
/** @type {(work: Work | null) => string} */
const transcribers = (work) =>
  work?.transcribers.length ? `Transcribed by ${work.transcribers.join(" and ")}` : "";
/** @type {(item: Item) => string} */
const caveatOf = ({ work }) => work ? work.caveat : "Model-written, not peer reviewed";
/** @type {(item: Item) => string} */
const titleOf = ({ work, part }) => joined([work?.title, part], ": ");
/** A post is dated by its own day; anything else by the edition's. @type {(item: Item) => string} */
const dateOf = ({ work, edition }) => work?.kind === "blog post" ? work.date : edition.date;

/** @type {(item: Item, style: "chicago" | "mla") => Pieces} */
function opening(item, style) {
  const { work, part } = item;
  if (!work) return [authorOf(item), quoted(part)];
  const date = day(work.date, style);
  if (work.kind === "book") {
    return [work.author, part && quoted(part), `*${work.title}*`, date, transcribers(work)];
  }
  const kind = work.kind[0].toUpperCase() + work.kind.slice(1);
  return [work.author, quoted(work.title), joined([kind, date, work.url], ", "), part];
}

/** @type {(item: Item) => string} */
function chicago(item) {
  const { title, editor, version, date } = item.edition;
  const within = joined([`In *${title}*`, editor && `edited by ${forwards(editor)}`], ", ");
  const issue = `Version ${version}, ${day(date, "chicago")}`;
  return sentences(...opening(item, "chicago"), within, issue, caveatOf(item), placeOf(item));
}

/** @type {(item: Item) => string} */
function mla(item) {
  const { title, editor, version, date } = item.edition;
  const edited = editor && `edited by ${forwards(editor)}`;
  const within = [`*${title}*`, edited, `version ${version}`, day(date, "mla"), placeOf(item)];
  return sentences(...opening(item, "mla"), joined(within, ", "), caveatOf(item));
}

/** @type {(item: Item) => string} */
function apa(item) {
  const { work, edition } = item;
  const post = work?.kind === "blog post";
  const date = `(${post ? day(work.date, "apa") : edition.date.slice(0, 4)})`;
  const title = titleOf(item) + (post ? " [Blog post]" : "");
  const author = initialled(authorOf(item)).join(", ");
  const editor = edition.editor && `${initialled(edition.editor).reverse().join(" ")} (Ed.), `;
  const within = `In ${editor}*${edition.title}* (Version ${edition.version})`;
  const head = author ? [author, date, title] : [title, date];
  const first = work?.kind === "book" && `(Original work published ${day(work.date, "apa")})`;
  const body = sentences(
    ...head,
    transcribers(work),
    work?.url && `First posted at ${work.url}`,
    within,
    caveatOf(item),
  );
  return joined([body, placeOf(item), first], " ");
}

/** What the three formats for programs have no field for. @type {(item: Item) => string} */
function noteOf(item) {
  const { work, edition, path } = item;
  const origin = work?.kind === "book"
    ? `First printed ${day(work.date, "chicago")}`
    : work && joined([`Originally a ${work.kind}`, work.url], ", at ");
  const issue = `Version ${edition.version}, ${edition.date}`;
  return sentences(origin, transcribers(work), caveatOf(item), issue, !edition.address && path);
}

/** @type {(item: Item) => string} */
export const keyOf = ({ path }) =>
  `tib-and-tom-${path.replace(/^texts\/\w+\/#/, "")}`.replace(/[^\w]+/g, "-").slice(0, 60).replace(
    /-$/,
    "",
  );

/** @type {Record<string, string>} */
const TEX = { "\\": "\\textbackslash{}", "~": "\\textasciitilde{}", "^": "\\textasciicircum{}" };
/** @type {(text: string) => string} */
const tex = (text) => text.replace(/[\\{}&%$#_~^]/g, (sign) => TEX[sign] ?? `\\${sign}`);

/** @type {(item: Item) => string} */
function bibtex(item) {
  const { work, edition } = item;
  const fields = {
    // Inner braces keep a corporate name whole, and a title's capitals.
    author: work ? tex(work.author) : `{${tex(edition.name)}}`,
    title: `{${tex(titleOf(item))}}`,
    booktitle: `{${tex(edition.title)}}`,
    editor: tex(edition.editor),
    edition: edition.version,
    year: dateOf(item).slice(0, 4),
    date: dateOf(item),
    origdate: work?.kind === "book" && work.date,
    url: urlOf(item),
    note: tex(noteOf(item)),
  };
  const lines = Object.entries(fields).map(([name, value]) => value && `  ${name} = {${value}}`);
  return `@incollection{${keyOf(item)},\n${joined(lines, ",\n")}\n}\n`;
}

/** @type {(item: Item) => string} */
function ris(item) {
  const { edition } = item;
  const fields = {
    TY: "CHAP",
    AU: authorOf(item),
    TI: titleOf(item),
    T2: edition.title,
    A2: edition.editor,
    ET: edition.version,
    PY: dateOf(item).slice(0, 4),
    DA: dateOf(item).replaceAll("-", "/"),
    UR: urlOf(item),
    N1: noteOf(item),
  };
  const lines = Object.entries(fields).map(([tag, value]) => value && `${tag}  - ${value}`);
  return `${joined(lines, "\n")}\nER  - \n`;
}

/** @type {(item: Item) => string} */
function csl(item) {
  const { work, edition } = item;
  /** @type {(name: string) => object[] | undefined} */
  const people = (name) => {
    const [family, given] = name.split(", ");
    return name ? [given ? { family, given } : { literal: name }] : undefined;
  };
  /** @type {(date: string) => object} */
  const dated = (date) => ({
    "date-parts": date.split("/").map((end) => end.split("-").map(Number)),
  });
  const entry = {
    id: keyOf(item),
    type: "chapter",
    genre: work?.kind === "blog post" ? "Blog post" : undefined,
    author: people(authorOf(item)),
    contributor: work?.transcribers.length ? work.transcribers.flatMap(people) : undefined,
    title: titleOf(item),
    "container-title": edition.title,
    editor: people(edition.editor),
    version: edition.version,
    issued: dated(dateOf(item)),
    "original-date": work?.kind === "book" && work.date ? dated(work.date) : undefined,
    URL: urlOf(item) || undefined,
    note: noteOf(item),
  };
  return `${JSON.stringify([entry], null, 2)}\n`;
}

/** A format with an ending can be saved as a file.
 * @type {Record<string, {write: (item: Item) => string, ending?: string}>} */
export const FORMATS = {
  Chicago: { write: chicago },
  MLA: { write: mla },
  APA: { write: apa },
  BibTeX: { write: bibtex, ending: "bib" },
  RIS: { write: ris, ending: "ris" },
  "CSL-JSON": { write: csl, ending: "json" },
};
