/**
 * What the server sends. See docs/protocol.md.
 *
 * @typedef {object} Seat
 * @property {number} id
 * @property {string} name
 * @property {number} avatar
 * @property {boolean} playing
 * @property {boolean} wants_to_play
 * @property {boolean} ready
 * @property {"online" | "dropped" | "absent"} presence
 * @property {number | null} score
 * @property {boolean} has_pen
 * @property {number} [team]
 * @property {boolean} [muted]
 *
 * @typedef {{ ends: number, length: number, held_since: number | null }} Timer
 * @typedef {{ seat: number, name: string, avatar: number, team: number, score: number, rank: number }} Standing
 * @typedef {{ team: number, score: number, rank: number }} TeamStanding
 * @typedef {{ prompt: string, answers: string[], name: string, drawings: (number | null)[] }} Highlight
 * @typedef {{ standings: Standing[], teams: TeamStanding[], highlights: Highlight[], abandoned: boolean }} Result
 * @typedef {{ kind: string, seat?: number, name?: string, avatar?: number, text?: string }} Line
 *
 * @typedef {object} View
 * @property {number} you
 * @property {number | null} host
 * @property {"lobby" | "game" | "podium"} stage
 * @property {number} token
 * @property {{ mode: string } & Record<string, any>} settings
 * @property {Seat[]} seats
 * @property {boolean} stand_in
 * @property {boolean} paused
 * @property {boolean} held
 * @property {number} players_needed
 * @property {number[]} awaited
 * @property {any} game Its shape is the mode's own.
 * @property {Timer | null} timer
 * @property {Result | null} result
 * @property {string | null} wall
 * @property {number | null} page
 * @property {Record<string, any>} options
 * @property {number[]} canvases
 */

/**
 * What a screen is given, and what it gives back.
 *
 * @typedef {object} Room
 * @property {(command: object) => boolean} send
 * @property {import("../lib/clock.js").ServerClock} clock
 * @property {import("./ink.js").Ink} ink
 * @property {import("./tab-memory.js").TabMemory} memory
 *
 * @typedef {{ icon: string, label: string }} Badge
 * @typedef {{ label: string, run: () => void, grave?: boolean }} Action
 *
 * @typedef {object} Screen
 * @property {(view: View, settled: boolean) => void} update Settled means straight after connecting.
 * @property {(view: View, seat: Seat) => Badge | null} [badge] For the roster.
 * @property {(view: View) => string} [chatPrompt]
 * @property {(view: View, seat: Seat) => Action[]} [actions] What can be done about a player.
 * @property {() => void} [dispose]
 *
 * @typedef {(root: HTMLElement, room: Room) => Screen} Mount
 *
 * @typedef {object} Mode What a file in modes/ exports.
 * @property {Mount} mount
 * @property {(view: View) => string} [summary] For the lobby.
 * @property {(line: Line, you: number) => import("../lib/sound.js").Tune | undefined} [tuneOf] For a new chat line.
 * @property {Record<string, string>} [NOTICES] The words for its own codes.
 * @property {Record<string, string>} [REFUSALS]
 */

export {};
