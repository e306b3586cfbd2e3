import { render } from "preact";
import { App } from "./App";
import { loadBook, start } from "./engine";
import "./styles/page.css";
import "./styles/controls.css";
import "./styles/board.css";
import "./styles/review.css";
import "./styles/nim.css";

const page = document.getElementById("page") ?? document.body;
page.textContent = "Loading…";
start().then(
  () => {
    page.textContent = "";
    render(<App />, page);
    return loadBook();
  },
  (cause: Error) => {
    page.textContent = `The solver could not be loaded: ${cause.message}.`;
  },
);
