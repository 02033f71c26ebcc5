// Cells are kept from one drawing to the next, so that the keyboard's focus stays where it was.

function newCell() {
  const cell = Object.assign(document.createElement("button"), { type: "button" })
  cell.append(document.createElement("b"), document.createElement("span"))
  return cell
}

export default function ({ parentElement, data, setStateValue }) {
  const grid = parentElement.querySelector(".grid")
  if (grid.children.length !== data.cells.length) grid.replaceChildren(...data.cells.map(newCell))
  grid.style.setProperty("--side", data.side)

  const mark = (hand) => {
    for (const cell of grid.children) cell.ariaPressed = cell.dataset.hand === hand
  }
  data.cells.forEach(({ hand, figure = "", label, fill = "", ink = "" }, at) => {
    const cell = grid.children[at]
    Object.assign(cell, { title: label, ariaLabel: label, disabled: !figure })
    Object.assign(cell.style, { background: fill, color: ink })
    cell.dataset.hand = cell.firstChild.textContent = hand
    cell.lastChild.textContent = figure
    cell.onclick = () => {
      mark(hand)
      setStateValue("hand", hand)
    }
  })
  mark(data.chosen)

  const [bar, ...ticks] = parentElement.querySelector(".legend").children
  bar.style.background = `linear-gradient(to right, ${data.colours})`
  ticks.forEach((tick, at) => (tick.textContent = data.legend[at]))
}
