#include "engine/design/json.h"
#include "tests/ui/window/window_test.h"
#include "ui/studies/checks_chart.h"
#include "ui/studies/study_view.h"
#include "ui/views/results_panel.h"

#include <QApplication>
#include <QDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QTabWidget>
#include <QTest>
#include <random>

namespace buffsmith {
namespace {

int numberInEnvironment(const char* name, int otherwise) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : otherwise;
}

auto inputsOf(const Question& question) {
    return std::tie(question.design, question.scenario, question.variant, question.seed, question.baseline);
}

/// Does a view's study afresh, with its controls as they stand.
struct FreshStudy : StudyView {
    static bool gives(const Chart& shown, StudyView& view, const Results& results) {
        const Work work = (view.*&FreshStudy::prepare)(results);
        // The view may be at any of its rounds.
        return std::ranges::any_of(std::array<std::uint64_t, 3>{12, 100, Sampling().fights}, [&](std::uint64_t fights) {
            const SharedChart fresh = work({results, fights}).chart;
            return fresh && fresh->footer() == shown.footer() && fresh->table() == shown.table();
        });
    }
};

class Monkey : public test::WindowTest {
protected:
    Monkey() {
        // A menu that waits in a loop of its own.
        QObject::connect(&m_menuChooser, &QTimer::timeout, [this] { chooseInPopup(); });
        m_menuChooser.start(5);
    }

    void act() {
        static const QStringList texts{"0", "2", "-1", "1e308", "35%", "attack * 2", "1 /", "x", "<b>&", "fresh", ""};
        static const QList<QKeyCombination> keys{
            Qt::Key_Tab,          Qt::Key_Down,         Qt::Key_Up,          Qt::Key_Right,  Qt::Key_Delete,
            Qt::Key_Insert,       Qt::Key_Space,        Qt::Key_Escape,      Qt::Key_F2,     Qt::CTRL | Qt::Key_D,
            Qt::CTRL | Qt::Key_C, Qt::CTRL | Qt::Key_V, Qt::Key_F6,          Qt::Key_Return, Qt::Key_F8,
            Qt::CTRL | Qt::Key_M, Qt::ALT | Qt::Key_Up, Qt::CTRL | Qt::Key_Y};
        QApplication::setActiveWindow(&window());
        QWidget* focus = window().focusWidget() ? window().focusWidget() : &window();
        const int roll = below(100);
        if (roll < 25) {
            click(window().childAt(below(window().width()), 70 + below(window().height() - 70)));
        } else if (roll < 55) {
            click(anyControl());
        } else if (roll < 67) {
            QTest::keyClicks(focus, texts[below(texts.size())]);
        } else if (roll < 87) {
            const QKeyCombination pressed = keys[below(keys.size())];
            QTest::keyClick(focus, pressed.key(), pressed.keyboardModifiers());
        } else if (roll < 94) {
            chooseInMenu("Undo");
        } else if (roll < 97) {
            openStudy(studies()[below(studies().size())]);
        } else {
            switchDesign();
        }
        chooseInPopup();
        QTest::qWait(below(10) == 0 ? 10 : 0);
    }

    void replyTo(QDialog& dialog) override {
        // It never saves or exports: it would write where it has no business.
        auto* box = qobject_cast<QMessageBox*>(&dialog);
        if (!box) return dialog.reject();
        box->buttons()[below(box->buttons().size())]->click();
    }

    QList<ResultsView*> studies() {
        QList<ResultsView*> views = window().findChildren<ResultsView*>();
        views.removeIf([](const ResultsView* each) { return each->goesWithHits(); });
        return views;
    }

    void openStudy(ResultsView* view) { find<ResultsPanel>()->showView(view); }

    void expectRightStudy() {
        const Workbench& workbench = window().workbench();
        for (ResultsView* view : studies()) {
            if (!view->isVisible() || !view->chartView().canExport()) continue;
            const SharedChart shown = view->chartView().chart();
            const Question open{.design = design(),
                                .scenario = workbench.scenario(),
                                .variant = workbench.variant(),
                                .seed = workbench.seed(),
                                .baseline = workbench.baseline()};
            if (shown == m_checkedChart && inputsOf(open) == inputsOf(m_checkedFor)) continue;
            m_checkedChart = shown;
            m_checkedFor = open;
            SCOPED_TRACE(shown->title().toStdString());
            if (auto* study = qobject_cast<StudyView*>(view)) {
                const SharedResults results = window().runner().results();
                ASSERT_TRUE(results && inputsOf(results->question) == inputsOf(open));
                EXPECT_TRUE(FreshStudy::gives(*shown, *study, *results));
            } else {
                EXPECT_TRUE(shown->table() == checksChart(open, checksOf(open, {}))->table());
            }
        }
    }

private:
    int below(qsizetype limit) { return static_cast<int>(m_dice() % static_cast<std::uint64_t>(limit)); }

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
        const Question& asked = runner.results()->question;
        ++resultsSeen;
        EXPECT_NE(std::ranges::find(states, asked.design), states.end());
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
        expectRightStudy();
        EXPECT_EQ(parseJson(toJson(design())), design());
    }
    EXPECT_GT(resultsSeen, 0);
}

// At random, a study is seldom given the time to answer.
TEST_F(Monkey, SeesNoStudyOfTheDesignBeforeAnEdit) {
    window().workbench().setBaseline(design());
    ASSERT_EQ(studies().size(), 4);
    for (ResultsView* view : studies()) {
        openStudy(view);
        for (const int armor : {10, 200}) {
            setArmor(armor);
            const auto hasAnswered = [&] {
                expectRightStudy();
                return view->chartView().canExport();
            };
            ASSERT_TRUE(QTest::qWaitFor(hasAnswered, 60'000));
        }
    }
}

} // namespace
} // namespace buffsmith
