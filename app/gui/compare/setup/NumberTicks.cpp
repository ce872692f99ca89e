#include "app/gui/compare/setup/NumberTicks.h"

#include "engine/core/text/NumberText.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QSettings>

namespace tymbal {
namespace {

std::vector<double> numbersIn(const QString& text)
{
    std::vector<double> numbers;
    for (const QString& word : text.split(' ', Qt::SkipEmptyParts))
        numbers.push_back(QString(word).replace(',', '.').toDouble());
    return numbers;
}

QString textOf(const std::vector<double>& numbers)
{
    QStringList words;
    for (const double number : numbers)
        words << decimalText(number);
    return words.join(' ');
}

} // namespace

NumberTicks::NumberTicks(const QString& name, const std::vector<double>& offered, QWidget* parent)
    : QWidget(parent), m_others(new QLineEdit)
{
    setObjectName(name);
    const bool counts = offered.front() == 0;
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (const double number : offered) {
        auto* tick = new QCheckBox(number == 0 ? tr("All", "instances or features") : decimalText(number));
        tick->setObjectName(QString("%1.%2").arg(name).arg(number));
        connect(tick, &QCheckBox::clicked, this, &NumberTicks::remember);
        row->addWidget(tick);
        m_ticks.emplace_back(number, tick);
    }
    m_others->setObjectName(name + ".others");
    m_others->setPlaceholderText(tr("Other", "other numbers"));
    m_others->setAccessibleName(tr("Other numbers, with spaces between them"));
    m_others->setMinimumWidth(fontMetrics().averageCharWidth() * 6);
    m_others->setValidator(new QRegularExpressionValidator(
        QRegularExpression(counts ? R"((\d{1,6} +)*\d{0,6})" : R"((\d{0,3}([.,]\d{0,3})? )*\d{0,3}([.,]\d{0,3})?)"),
        this));
    connect(m_others, &QLineEdit::textEdited, this, &NumberTicks::remember);
    row->addWidget(m_others, 1);
    setNumbers(numbersIn(QSettings().value("compare/" + name, counts ? "0" : "").toString()));
}

std::vector<double> NumberTicks::numbers() const
{
    std::vector<double> numbers = numbersIn(m_others->text());
    std::erase(numbers, 0);
    for (const auto& [number, tick] : m_ticks) {
        if (tick->isChecked())
            numbers.push_back(number);
    }
    std::ranges::sort(numbers, {}, [](double number) { return std::pair(number == 0, number); });
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
    return numbers;
}

void NumberTicks::setNumbers(const std::vector<double>& numbers)
{
    std::vector<double> others = numbers;
    for (const auto& [number, tick] : m_ticks)
        tick->setChecked(std::erase(others, number) > 0);
    m_others->setText(textOf(others));
    remember();
}

void NumberTicks::remember()
{
    QSettings().setValue("compare/" + objectName(), textOf(numbers()).replace(',', '.'));
    emit changed();
}

} // namespace tymbal
