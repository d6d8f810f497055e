"""Starting and ending a process of our own."""

import gc


def run() -> None:
    # Most commands live for a fraction of a second, a tenth of which the collector would spend on imports.
    gc.set_threshold(500_000)
    try:
        from cookpub.cli.main import main

        main()
    except KeyboardInterrupt:  # While still loading.
        raise SystemExit(130) from None
    finally:
        gc.freeze()


if __name__ == "__main__":
    run()
