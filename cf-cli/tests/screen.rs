//! The full-screen game in a pseudo-terminal. `UPDATE_SCREENS=1` rewrites the snapshots.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

impl Terminal {
    fn play(flags: &str, no_color: &str) -> Self {
        let pair = native_pty_system()
            .openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() })
            .unwrap();
        let mut command = CommandBuilder::new(crate::support::program());
        command.args(format!("play {flags}").split(' '));
        command.env("TERM", "xterm");
        command.env("NO_COLOR", no_color);
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                sender.send(buffer[..count].to_vec()).ok();
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        let mut terminal = Self {
            child,
            master: pair.master,
            keyboard,
            output,
            parser: vt100::Parser::new(24, 80, 0),
        };
        terminal.after("", "(O)");
        terminal
    }

    fn text(&self) -> String {
        self.parser
            .screen()
            .rows(0, 80)
            .flat_map(|row| [row.trim_end(), "\n"].map(str::to_owned))
            .collect()
    }

    fn wait_until(&mut self, done: impl Fn(&str) -> bool) {
        // The limit only keeps a broken program from hanging the tests.
        let deadline = Instant::now() + Duration::from_secs(120);
        while !done(&self.text()) {
            let bytes =
                self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            let bytes = bytes.unwrap_or_else(|_| panic!("stuck at:\n{}", self.text()));
            self.parser.process(&bytes);
        }
    }

    /// Types `keys`, and waits for `text` to be on the screen.
    fn after(&mut self, keys: &str, text: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.wait_until(|screen| screen.contains(text));
    }

    fn snapshot(&mut self, name: &str) {
        let path = format!("{}/tests/screens/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        if env::var_os("UPDATE_SCREENS").is_some() {
            while let Ok(bytes) = self.output.recv_timeout(Duration::from_millis(100)) {
                self.parser.process(&bytes);
            }
            fs::write(&path, self.text()).unwrap();
        }
        let expected = fs::read_to_string(path).unwrap();
        self.wait_until(|screen| screen == expected);
    }

    fn has_colour(&self) -> bool {
        let screen = self.parser.screen();
        (0..24 * 80)
            .any(|i| screen.cell(i / 80, i % 80).unwrap().fgcolor() != vt100::Color::Default)
    }

    fn assert_restored(&mut self) {
        assert!(self.child.wait().unwrap().success());
        self.output.iter().for_each(|bytes| self.parser.process(&bytes));
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert!(format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON"));
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().ok();
    }
}

#[test]
fn digits_arrows_and_the_mouse_play_a_game_to_its_marked_line() {
    let mut terminal = Terminal::play("--two-players", "");
    terminal.after("4\r\x1b[C ", "Moves: 445");
    terminal.after("\x1b[<0;29;10M\x1b[<0;29;10m", "Moves: 4455");
    terminal.after("e", "Numbers:");
    terminal.snapshot("exact_results");
    assert!(terminal.has_colour());
    terminal.after("e667", "Player 1 wins");
    terminal.snapshot("won");
    terminal.after("r", "mistake");
    terminal.after("\x1b[A\x1b[D", "After move 3");
    terminal.snapshot("review");
    terminal.after("q", "Review it: connect4 review 4455667");
    terminal.assert_restored();
}

#[test]
fn hint_undo_new_game_and_resizing_work_without_colour() {
    let mut terminal = Terminal::play("--from 747576 --seed 1", "1");
    terminal.after("h", "Hint: column 7");
    terminal.after("1", "Computer wins");
    assert!(!terminal.has_colour());
    terminal.after("u", "Moves: 747576\n");
    for (rows, cols, text) in [(14, 30, "| | | |X|X|X|O|"), (1, 1, "|"), (24, 80, "╭")] {
        terminal.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let is_tiny = |screen: &str| screen.trim().len() == 1;
        terminal.wait_until(|screen| screen.contains(text) && is_tiny(screen) == (rows == 1));
    }
    terminal.after("7", "Player 1 wins");
    terminal.after("n", "Player 1 (O) to move");
}

#[test]
fn ctrl_c_ends_a_long_think_and_restores_the_terminal() {
    let mut terminal =
        Terminal::play("--level perfect --computer-first --no-book --table-mb 1", "");
    terminal.after("", "Thinking");
    terminal.after("9\x03", "--from start --level perfect --computer-first");
    terminal.assert_restored();
}

#[test]
fn plain_play_on_a_terminal_keeps_the_moves_after_ctrl_c() {
    let mut terminal = Terminal::play("--plain --two-players", "");
    terminal.after("4\n", "Player 2 (X)");
    terminal.after("\x03", "Moves: 4");
    assert!(!terminal.has_colour());
}

#[test]
fn a_hang_up_ends_the_game_at_once() {
    let mut terminal = Terminal::play("--two-players", "");
    let process = rustix::process::Pid::from_raw(terminal.child.process_id().unwrap() as i32);
    rustix::process::kill_process(process.unwrap(), rustix::process::Signal::HUP).unwrap();
    assert!(terminal.child.wait().unwrap().signal().is_some());
}
