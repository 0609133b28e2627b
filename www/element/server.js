// What `hanoi-atlas/element` is outside a browser, as in server-side rendering: nothing.
export {};
