#pragma once

#include "ui/document/runner.h"

#include <gtest/gtest.h>

#include <QTest>

namespace buffsmith::test {

/// Until the runner has nothing left to do, and the views have heard of it.
inline void settle(const Runner& runner) {
    ASSERT_TRUE(QTest::qWaitFor([&] { return !runner.isBusy(); }, 120'000));
    QCoreApplication::processEvents();
}

} // namespace buffsmith::test
