// Generated from playable/chess/chess/drawing.py by scripts/js_types.py. Do not edit.

/**
 * @typedef {object} DrawnBoard
 * @property {string} fen
 * @property {Record<string, string>} men
 * @property {string[]} moved
 * @property {string | null} check
 * @property {string} described
 * @property {string} pgn
 * @property {string} pgn_note
 */

/** @typedef {DrawnBoard} Drawing */

export {};
