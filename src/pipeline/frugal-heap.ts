/** With memory to spare, V8 lets its heap reach four times what is in use before it collects. This sets no limit. */
export const FRUGAL_HEAP = "--heap-growing-percent=50";
