import { render } from "preact";
import { App } from "./App";
import { Button, Problem } from "./controls";
import { loadBook, start } from "./engine";
import "./styles/page.css";
import "./styles/controls.css";
import "./styles/board.css";
import "./styles/moves.css";
import "./styles/review.css";
import "./styles/nim.css";

const page = document.getElementById("page") ?? document.body;

function open(): void {
  render(<p class="card alone">Loading…</p>, page);
  start().then(
    () => {
      render(<App />, page);
      return loadBook();
    },
    (cause: Error) =>
      render(
        <main class="card alone">
          <h1>The solver did not load</h1>
          <Problem cause={cause.message} />
          <Button action={open} isMain>
            Try again
          </Button>
        </main>,
        page,
      ),
  );
}

page.textContent = "";
open();
