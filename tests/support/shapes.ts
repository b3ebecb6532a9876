/** Every shape, however deep, with each group ahead of what it holds. */
export function flatten(shapes) {
  return shapes.flatMap((shape) => (shape.type === "group" ? [shape, ...flatten(shape.shapes)] : [shape]));
}

export function textsIn(shapes) {
  return flatten(shapes).flatMap((shape) => (shape.type === "text" ? [shape.text] : []));
}
