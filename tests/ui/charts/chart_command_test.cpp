#include "engine/common/files.h"
#include "tests/support/designs.h"
#include "ui/document/qt_text.h"

#include <gmock/gmock.h>

#include <QDir>
#include <QImage>
#include <QProcess>

namespace buffsmith::test {
namespace {

/// The real buffsmith-cli, since it hands these commands to another program.
class DrawingCommand : public testing::Test {
protected:
    int run(const QString& command, const QString& options) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) environment.remove(name);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder.path());
        process.start(BUFFSMITH_CLI, QStringList{command, toQt(pathToUtf8(examplePath("duel"))), "--fights", "4"} +
                                         options.split(' '));
        EXPECT_TRUE(process.waitForFinished(120'000));
        errors = process.readAllStandardError().toStdString();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    ScratchFolder scratch;
    QDir folder{scratch.path()};
    std::string errors;
};

TEST_F(DrawingCommand, DrawsWithoutADisplay) {
    ASSERT_EQ(run("chart", "--kind timeline --track tower.attack --size 500x400 --scale 2 -o 图.png"), 0) << errors;
    EXPECT_EQ(errors, "");
    EXPECT_EQ(QImage(folder.filePath("图.png")).size(), QSize(1000, 800));
    ASSERT_EQ(run("report", "-o review.html"), 0) << errors;
    EXPECT_THAT(readFile(scratch.path() / "review.html", 1 << 24), testing::HasSubstr("Damage per second"));
}

TEST_F(DrawingCommand, BadInputNamesItsCauseAndWritesNothing) {
    for (const auto& [options, cause] : {std::pair("--kind timelin -o a.png", "did you mean 'timeline'"),
                                         {"--unit towr -o a.png", "did you mean 'tower'"},
                                         {"--size 10x10 -o a.png", "--size"},
                                         {"--kind hit --by origin -o a.png", "does not go with"},
                                         {"--kind hit --hit 99999 -o a.png", "no hit 99999"},
                                         {"-o a.gif", "must end in"},
                                         {"-o missing/a.csv", "cannot write"}}) {
        EXPECT_EQ(run("chart", options), 2) << options;
        EXPECT_THAT(errors, testing::HasSubstr(cause));
    }
    EXPECT_EQ(run("report", "-o a.pdf"), 2);
    EXPECT_TRUE(folder.isEmpty());
}

} // namespace
} // namespace buffsmith::test
