#include "engine/common/files.h"
#include "engine/design/json.h"
#include "tests/ui/window/window_test.h"
#include "ui/exchange/export_dialog.h"
#include "ui/studies/checks_chart.h"
#include "ui/views/results_panel.h"
#include "ui/views/study_view.h"

#include <QTest>
#include <QtWidgets>
#include <random>

namespace buffsmith {
namespace {

int numberInEnvironment(const char* name, int otherwise) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : otherwise;
}

auto inputsOf(const Question& question) {
    return std::tie(question.design, question.scenario, question.variant, question.seed, question.baseline);
}

/// Empty if the two show the same.
std::string differenceBetween(const Chart& shown, const SharedChart& fresh) {
    if (!fresh) return "there is no fresh chart";
    if (fresh->footer() != shown.footer()) return (shown.footer() + " is now " + fresh->footer()).toStdString();
    const std::vector<Value::List> before = shown.table();
    const std::vector<Value::List> after = fresh->table();
    const auto [old, now] = std::ranges::mismatch(before, after);
    if (old == before.end() || now == after.end())
        return before.size() == after.size() ? "" : "the rows differ in number";
    return toJsonLine(*old) + " is now " + toJsonLine(*now);
}

/// Does a view's study afresh, with its controls as they stand.
struct FreshStudy : StudyView {
    static std::string differenceFrom(const Chart& shown, StudyView& view, const Results& results) {
        const Work work = (view.*&FreshStudy::prepare)(results);
        std::string differences;
        // The view may be at any of its rounds.
        for (const std::uint64_t fights : std::array<std::uint64_t, 3>{12, 100, Sampling().fights}) {
            const std::string difference = differenceBetween(shown, work({results, fights}).chart);
            if (difference.empty()) return {};
            differences += difference + "\n";
        }
        return differences;
    }
};

/// Has a view draw the runner's results again.
struct FreshView : ResultsView {
    static std::string differenceFrom(const Chart& shown, ResultsView& view) {
        (view.*&FreshView::refresh)();
        return differenceBetween(shown, view.chartView().chart());
    }
};

/// Uses the window at random. Every file that it opens or writes is in the test's own folder.
class Monkey : public test::WindowTest {
protected:
    Monkey() {
        // A menu that waits in a loop of its own.
        QObject::connect(&m_menuChooser, &QTimer::timeout, [this] { chooseInPopup(); });
        m_menuChooser.start(5);
        saveBytes(fileNamed("0.buff.json"), toJson(design()));
        writeExport(exportDesign(CheckedDesign(design()), "csv"), pathFromUtf8(fileNamed({}).toStdString()), false);
    }

    void act() {
        static const QStringList texts{"0", "2", "-1", "1e308", "35%", "attack * 2", "1 /", "x", "<b>&", "fresh", ""};
        static const QList<QKeyCombination> keys{
            Qt::Key_Tab,          Qt::Key_Down,         Qt::Key_Up,          Qt::Key_Right,  Qt::Key_Delete,
            Qt::Key_Insert,       Qt::Key_Space,        Qt::Key_Escape,      Qt::Key_F2,     Qt::CTRL | Qt::Key_D,
            Qt::CTRL | Qt::Key_C, Qt::CTRL | Qt::Key_V, Qt::Key_F6,          Qt::Key_Return, Qt::Key_F8,
            Qt::CTRL | Qt::Key_M, Qt::ALT | Qt::Key_Up, Qt::CTRL | Qt::Key_Y};
        static const QStringList fileCommands{"Save", "Save as", "Open…", "Import a table", "Export for", "Save chart"};
        QApplication::setActiveWindow(&window());
        QWidget* focus = window().focusWidget() ? window().focusWidget() : &window();
        const int roll = below(100);
        if (roll < 25) {
            click(window().childAt(below(window().width()), 70 + below(window().height() - 70)));
        } else if (roll < 55) {
            click(anyControl());
        } else if (roll < 67) {
            QTest::keyClicks(focus, texts[below(texts.size())]);
        } else if (roll < 84) {
            const QKeyCombination pressed = keys[below(keys.size())];
            QTest::keyClick(focus, pressed.key(), pressed.keyboardModifiers());
        } else if (roll < 90) {
            chooseInMenu("Undo");
        } else if (roll < 95) {
            chooseInMenu(fileCommands[below(fileCommands.size())]);
        } else if (roll < 98) {
            openView(views()[below(views().size())]);
        } else {
            switchDesign();
        }
        chooseInPopup();
        QTest::qWait(below(10) == 0 ? 10 : 0);
        ASSERT_TRUE(QTest::qWaitFor([] { return !QApplication::activeModalWidget(); }, 60'000));
    }

    void replyTo(QDialog& dialog) override {
        if (auto* box = qobject_cast<QMessageBox*>(&dialog))
            return box->buttons()[below(box->buttons().size())]->click();
        if (below(30) == 0) return dialog.reject();
        if (auto* files = qobject_cast<QFileDialog*>(&dialog)) return chooseFile(dialog, fileFor(*files));

        if (below(4) != 0) return changeAChoice(dialog);
        if (qobject_cast<ExportDialog*>(&dialog)) dialog.findChild<QLineEdit*>("folder")->setText(fileNamed({}));
        dialog.accept();
    }

    QList<ResultsView*> views() { return window().findChildren<ResultsView*>(); }
    void openView(ResultsView* view) { find<ResultsPanel>()->showView(view); }

    /// Whatever chart is not dimmed, once the runner has caught up, is of the design as it is.
    void expectRightChart() {
        const Workbench& workbench = window().workbench();
        const Question open{.design = design(),
                            .scenario = workbench.scenario(),
                            .variant = workbench.variant(),
                            .seed = workbench.seed(),
                            .baseline = workbench.baseline()};
        for (ResultsView* view : views()) {
            if (!view->isVisible() || !view->chartView().canExport()) continue;
            if (view->goesWithHits() && !window().runner().isCurrent()) continue;
            const SharedChart shown = view->chartView().chart();
            if (shown == m_checkedChart && inputsOf(open) == inputsOf(m_checkedFor)) continue;
            SCOPED_TRACE(shown->title().toStdString());
            if (view->goesWithHits()) {
                EXPECT_EQ(FreshView::differenceFrom(*shown, *view), "");
            } else if (auto* study = qobject_cast<StudyView*>(view)) {
                const SharedResults results = window().runner().results();
                ASSERT_TRUE(results && inputsOf(results->question) == inputsOf(open));
                EXPECT_EQ(FreshStudy::differenceFrom(*shown, *study, *results), "");
            } else {
                EXPECT_TRUE(shown->table() == checksChart(open, checksOf(open, {}))->table());
            }
            m_checkedChart = view->chartView().chart();
            m_checkedFor = open;
        }
    }

    int below(qsizetype limit) { return static_cast<int>(m_dice() % static_cast<std::uint64_t>(limit)); }

private:
    /// Now and then it opens a file of the wrong kind.
    QString fileFor(const QFileDialog& dialog) {
        if (dialog.acceptMode() == QFileDialog::AcceptSave) return fileNamed(QString::number(below(3)));
        const QString pattern = below(5) == 0                                 ? "*"
                                : dialog.selectedNameFilter().contains("csv") ? "*.csv"
                                                                              : "*.buff.json";
        const QStringList files = QDir(fileNamed({})).entryList({pattern}, QDir::Files);
        return fileNamed(files[below(files.size())]);
    }

    void changeAChoice(const QDialog& dialog) {
        QList<QWidget*> choices = dialog.findChildren<QWidget*>();
        choices.removeIf([](const QWidget* each) {
            return !each->isVisible() ||
                   !(qobject_cast<const QComboBox*>(each) || qobject_cast<const QCheckBox*>(each));
        });
        if (choices.isEmpty()) return;
        QWidget* choice = choices[below(choices.size())];
        if (auto* box = qobject_cast<QCheckBox*>(choice)) return box->click();
        const Qt::Key direction = below(3) == 0 ? Qt::Key_Up : Qt::Key_Down;
        for (int presses = below(3); presses >= 0; --presses) QTest::keyClick(choice, direction);
    }

    QWidget* anyControl() {
        QList<QWidget*> controls = window().findChildren<QWidget*>();
        controls.removeIf([this](const QWidget* each) {
            return !each->isVisible() || each->window() != &window() || each->focusPolicy() == Qt::NoFocus;
        });
        return controls[below(controls.size())];
    }

    /// Through the window, as a real click comes, since the widget may not outlive it.
    void click(const QWidget* widget) {
        if (!widget || widget->size().isEmpty()) return;
        const QPoint point = widget->mapTo(&window(), QPoint(below(widget->width()), below(widget->height())));
        if (window().rect().contains(point))
            QTest::mouseClick(window().windowHandle(), below(8) == 0 ? Qt::RightButton : Qt::LeftButton, {}, point);
    }

    void chooseInPopup() {
        const QPointer<QWidget> popup = QApplication::activePopupWidget();
        if (!popup) return;
        for (int down = below(6); down >= 0 && popup; --down)
            QTest::keyClick(popup->focusWidget() ? popup->focusWidget() : popup.data(), Qt::Key_Down);
        if (popup) QTest::keyClick(popup->focusWidget() ? popup->focusWidget() : popup.data(), Qt::Key_Return);
        if (popup && QApplication::activePopupWidget() == popup) popup->close();
    }

    void switchDesign() {
        const std::vector<std::string> names = test::exampleNames();
        const int which = below(std::ssize(names) + 1);
        if (which == std::ssize(names)) {
            window().files().startNew();
        } else {
            window().files().openExample(QString::fromStdString(names[which]) + ".buff.json");
        }
    }

    std::mt19937_64 m_dice{static_cast<std::uint64_t>(numberInEnvironment("BUFFSMITH_MONKEY_SEED", 1))};
    QTimer m_menuChooser;
    SharedChart m_checkedChart;
    Question m_checkedFor;
};

TEST_F(Monkey, NeverCrashesNorSeesResultsOfAnotherDesign) {
    const Runner& runner = window().runner();
    Workbench& workbench = window().workbench();
    window().runner().setFightLimit(200);
    // The states that the open design has been in; results may lag, but not be of any other.
    std::vector<Value> states{design()};
    int resultsSeen = 0;
    const auto expectRightResults = [&] {
        if (!runner.results()) return;
        const Results& results = *runner.results();
        const Question& asked = results.question;
        ++resultsSeen;
        EXPECT_NE(std::ranges::find(states, asked.design), states.end());
        EXPECT_TRUE(results.rules->design.value() ==
                    (asked.variant.empty() ? asked.design : withVariant(asked.design, asked.variant)));
        EXPECT_TRUE(results.batch().rules() == results.rules && results.batch().seed() == asked.seed);
        if (!runner.isCurrent()) return;
        EXPECT_TRUE(asked.design == design());
        EXPECT_EQ(std::tie(asked.scenario, asked.variant), std::tie(workbench.scenario(), workbench.variant()));
        EXPECT_EQ(asked.seed, workbench.seed());
    };
    const QObject listener;
    QObject::connect(&workbench.document(), &Document::wasReset, &listener, [&] { states.clear(); });
    QObject::connect(&workbench.document(), &Document::designChanged, &listener, [&] { states.push_back(design()); });
    QObject::connect(&runner, &Runner::resultsChanged, &listener, expectRightResults);

    settle();
    for (int step = numberInEnvironment("BUFFSMITH_MONKEY_STEPS", 200); step > 0 && !HasFailure(); --step) {
        act();
        expectRightResults();
        expectRightChart();
        EXPECT_EQ(parseJson(toJson(design())), design());
        if (const DesignFile& file = window().files().file(); !file.path().isEmpty() && !file.isUnsaved()) {
            EXPECT_EQ(parseJson(bytesOf(file.path())), design());
        }
    }
    EXPECT_GT(resultsSeen, 0);
}

// At random, a study is seldom given the time to answer.
TEST_F(Monkey, SeesNoChartOfTheDesignBeforeAnEdit) {
    window().workbench().setBaseline(design());
    settle();
    // Back to the first, which was hidden during the edits.
    for (ResultsView* view : views() + QList{views().first()}) {
        openView(view);
        expectRightChart();
        for (const int armor : {below(100), 100 + below(100)}) {
            setArmor(armor);
            const auto hasAnswered = [&] {
                expectRightChart();
                return window().runner().isCurrent() && view->chartView().canExport();
            };
            ASSERT_TRUE(QTest::qWaitFor(hasAnswered, 60'000));
        }
    }
}

} // namespace
} // namespace buffsmith
