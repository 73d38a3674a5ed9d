#include "tests/app/window_fixture.h"
#include "views/panels/bindings_model.h"
#include "views/panels/bindings_panel.h"
#include "views/panels/uses_panel.h"

using namespace passlens;

/// The Bindings panel.
class BindingsTest : public WindowFixture
{
    Q_OBJECT

    TableView *bindings() const { return panels().bindings->findChild<TableView *>(); }

    QStringList markedTextures() const
    {
        const auto *model = panels().bindings->findChild<BindingsModel *>();
        QStringList names;
        for (int row = 0; row < model->rowCount(); ++row) {
            if (model->isMarked(row) && model->entries()[row].kind == BindingKind::Texture)
                names << QString::fromStdString(model->entries()[row].name);
        }
        return names;
    }

private slots:
    void aTextureInstructionMarksWhatItCanReach()
    {
        QVERIFY(openExample("sampler_arrays"));
        trigger(*m_window, "listing");
        const QStringList cascades{"lights[0].cascade[0]", "lights[0].cascade[1]", "lights[1].cascade[0]",
                                   "lights[1].cascade[1]"};
        for (const char *step : {"last", "lower_samplers", "first", "spirv"}) {
            selection().setStep(*findStep(*selection().stage(), step));
            clickText(editor(), lineWith(editor(), "vec4 shadow"), "shadow");
            QCOMPARE(markedTextures(), cascades);
            clickText(editor(), lineWith(editor(), "vec4 pattern"), "pattern");
            QCOMPARE(markedTextures(), QStringList{"lights[1].cookie"});
        }
        QVERIFY(panels().bindings->caption().contains("as assign_bindings will"));
    }

    void aBindingSelectsItsVariableAndItsAccesses()
    {
        QVERIFY(openExample("sampler_arrays"));
        clickRow(bindings(), int(columnText(bindings(), BindingsModel::NameColumn).indexOf("lights[1].cookie")));
        QCOMPARE(selectedText(editor()), QStringList{"uniform Light lights[2];"});
        QCOMPARE(selectedText(ir()).filter("decl_var").size(), 1);
        QCOMPARE(selectedText(ir()).filter("texture_offset").size(), 0);
        QCOMPARE(selectedText(assembly()).filter("send").size(), 1);
        QVERIFY(panels().uses->caption().startsWith("Uses of lights"));
    }

    void bindingsWaitUntilTheyAreInSight()
    {
        QCOMPARE(bindings()->model()->rowCount(), 0);
        trigger(*m_window, "show_bindings");
        QTRY_COMPARE(columnText(bindings(), BindingsModel::KindColumn), QStringList{"ubo"});
        clickText(editor(), lineWith(editor(), "< limit"), "limit");
        QVERIFY(panels().bindings->findChild<BindingsModel *>()->isMarked(0));
        clickRow(bindings(), 0);
        QCOMPARE(selectedText(assembly()).filter("(ge)").size(), 1); // The uniform is an operand, and has no load.
    }
};

QTEST_MAIN(BindingsTest)
#include "bindings_test.moc"
