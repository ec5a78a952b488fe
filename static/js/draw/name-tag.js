import { hueOf } from "../lib/avatar.js";
import { HEIGHT, WIDTH } from "./marks.js";

/**
 * A small label beside somebody's pen. It is the same size on every screen.
 * @param {CanvasRenderingContext2D} context
 * @param {{ name: string, avatar: number }} person
 * @param {number[]} pen
 * @param {number} unit Page units to a CSS pixel.
 */
export function paintNameTag(context, { name, avatar }, [penX, penY], unit) {
  context.font = `bold ${11 * unit}px system-ui, sans-serif`;
  const [width, height] = [context.measureText(name).width + 12 * unit, 18 * unit];
  const x = Math.max(0, Math.min(WIDTH - width, penX + 8 * unit));
  const y = Math.max(0, Math.min(HEIGHT - height, penY + 8 * unit));
  context.beginPath();
  context.roundRect(x, y, width, height, [0, 9 * unit, 9 * unit, 9 * unit]);
  context.fillStyle = `hsl(${hueOf(avatar)} 82% 75%)`;
  context.fill();
  context.fillStyle = "#26222e";
  context.textBaseline = "middle";
  context.fillText(name, x + 6 * unit, y + height / 2);
}
