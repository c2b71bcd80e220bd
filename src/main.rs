//! The `lowres` command.

fn main() -> std::process::ExitCode {
    lowres::unstable::main()
}
