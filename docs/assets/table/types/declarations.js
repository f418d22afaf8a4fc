// Generated from playable/cards/picket/__init__.py by scripts/js_types.py. Do not edit.

/**
 * @typedef {object} SheetEntry
 * @property {string[]} words
 * @property {number} points
 */

/**
 * @typedef {object} ScoreSheet
 * @property {Record<string, SheetEntry[]>} lines
 */

/** @typedef {ScoreSheet} Drawing */

export {};
