import os

import pytest


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Where CF_NO_SKIPS is set, a test that lacks an optional package fails, as in Rust."""
    report = yield
    if report.skipped and "CF_NO_SKIPS" in os.environ:
        report.outcome = "failed"
        report.longrepr = f"CF_NO_SKIPS is set. {report.longrepr[-1]}"
    return report
