// Choosing the size of the letters, and then the most cells that the window has room for.

const LEAST = { columns: 80, rows: 24 };
const ROOMY = { columns: 120, rows: 34 }; // from here on the game uses its larger layouts
const MOST = { columns: 400, rows: 150 };
const COMFORTABLE = { from: 14, to: 22 }; // pixels
const CELL = { width: 0.6, height: 1.17 }; // the font's, for each pixel of its size
const SMALLEST = 2;

export function fit(terminal, room) {
  const { clientWidth: width, clientHeight: height } = room;
  const largestFor = ({ columns, rows }) =>
    Math.min(width / columns / CELL.width, height / rows / CELL.height);
  const liked = Math.min(Math.max(largestFor(ROOMY), COMFORTABLE.from), COMFORTABLE.to);
  const wanted = largestFor(ROOMY) >= COMFORTABLE.from ? ROOMY : LEAST;
  // A cell is a whole number of the screen's pixels, so only trying a size tells if it fits.
  for (let size = Math.floor(2 * Math.min(liked, largestFor(LEAST))) / 2; ; size -= 0.5) {
    terminal.options.fontSize = Math.max(size, SMALLEST);
    const cell = cellOf(terminal);
    const [columns, rows] = [Math.floor(width / cell.width), Math.floor(height / cell.height)];
    if ((columns >= wanted.columns && rows >= wanted.rows) || size <= SMALLEST) {
      terminal.resize(within(columns, "columns"), within(rows, "rows"));
      return;
    }
  }
}

export function cellOf(terminal) {
  const box = terminal.element.querySelector(".xterm-screen").getBoundingClientRect();
  const [width, height] = [box.width / terminal.cols, box.height / terminal.rows];
  return { left: box.left, top: box.top, width, height };
}

function within(count, side) {
  return Math.min(Math.max(count, LEAST[side]), MOST[side]);
}
