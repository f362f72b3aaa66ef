import argparse
import sys
from pathlib import Path

from clients.generate import contract, examples, python, typescript
from core.api.extensible import closed

ROOT = Path(__file__).resolve().parents[2]


def main() -> None:
    parser = argparse.ArgumentParser("python -m clients.generate")
    parser.add_argument("--check", action="store_true", help="write nothing; fail if out of step")
    parser.add_argument("--record", action="store_true", help="record the examples afresh")
    options = parser.parse_args()

    document = contract.document()
    unfit = examples.faults(document)
    if not options.check and (unfit or options.record):
        examples.record(document, ROOT, None if options.record else set(unfit))
        document = contract.document()
        unfit = examples.faults(document)
    faults = list(unfit.values())

    # Our own clients check nothing as they run, so their types can be the exact ones.
    exact = closed(document)
    files = {
        Path("openapi.yaml"): contract.as_yaml(document),
        **python.files(exact, ROOT),
        **typescript.files(exact, ROOT),
    }
    for name, content in files.items():
        path = ROOT / name
        if path.exists() and path.read_text(encoding="utf-8") == content:
            continue
        if options.check:
            faults.append(f"{name} is out of step with the code.")
        else:
            path.parent.mkdir(exist_ok=True)
            path.write_text(content, encoding="utf-8")
            print(f"Wrote {name}")
    if faults:
        sys.exit("\n".join([*faults, *(["Run `make clients`."] if options.check else [])]))


if __name__ == "__main__":
    main()
