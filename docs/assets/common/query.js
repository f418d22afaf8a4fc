// Reads and writes the fields of an address, which may have been typed from a blackboard.

import { listed, quoted } from "./words.js";

// Our own search adds the first. Mail and social sites add the rest to any link.
const INCIDENTAL = /^(h|utm_\w+|\w*clid|mc_\w+|igsh\w*|ref)$/;

/** @type {(name: string) => string} */
const stem = (name) => name.trim().toLowerCase().replace(/s$/, "");

/**
 * The fields that are given, whether as "players" or "Player", and what to say of the rest.
 * @template {string} Name
 * @param {string} search
 * @param {readonly Name[]} names
 * @returns {{fields: Partial<Record<Name, string>>, unread: string[]}}
 */
export function fieldsIn(search, names) {
  /** @type {Partial<Record<Name, string>>} */
  const fields = {};
  const strange = [];
  for (const [typed, value] of new URLSearchParams(search)) {
    const name = names.find((known) => stem(known) === stem(typed));
    if (name && value.trim()) fields[name] = [fields[name] ?? [], value.trim()].flat().join();
    else if (!name && !INCIDENTAL.test(typed)) strange.push(quoted(typed));
  }
  if (!strange.length) return { fields, unread: [] };
  const parts = strange.length === 1
    ? `a part ${strange[0]}, which was`
    : `parts ${listed(strange.slice(0, names.length))}, which were`;
  const known = `This page takes ${listed([...names])}.`;
  return { fields, unread: [`The address has ${parts} left out. ${known}`] };
}

/** As many of an address's faults as can be read at once. @type {(faults: string[]) => string} */
export const firstFew = (faults) => faults.slice(0, 3).join(" ");

/** @type {(field?: string) => string[]} */
export const listIn = (field = "") =>
  field.toLowerCase().split(",").map((word) => word.trim()).filter(Boolean);

/** The two halves of "name:value". @type {(pair: string) => string[]} */
export const halves = (pair) => [...pair.split(/\s*:\s*(.*)/), ""].slice(0, 2);

/** Commas and colons are left as they are, for people to read.
 * @type {(fields: Record<string, string>) => string} */
export const asQuery = (fields) =>
  String(new URLSearchParams(Object.entries(fields).filter(([, value]) => value)))
    .replace(/%2C|%3A/g, decodeURIComponent);
