//! The page's module: all that the first move needs.

fn main() {
    eight_queens::app::start();
}
