#include "marginalia/chain/long_run.h"

#include "marginalia/chain/eigen_types.h"

#include <bitset>
#include <numeric>

namespace marginalia {
namespace {

using Reach = std::vector<std::bitset<limits::analysedStates>>;

/// Warshall's closure. Each state reaches itself.
Reach reachOf(const MarkovProcess& chain)
{
    if (chain.states.size() > limits::analysedStates) {
        throw Error(Message::tr("The long run is worked out for at most %1 states, and this chain has %2.")
                        .arg(limits::analysedStates, chain.size()));
    }
    Reach reach(chain.size());
    for (int from = 0; from < chain.size(); ++from) {
        for (int to = 0; to < chain.size(); ++to)
            reach[from][to] = from == to || chain.move(from, to) > 0.0;
    }
    for (int through = 0; through < chain.size(); ++through) {
        for (auto& row : reach) {
            if (row[through])
                row |= reach[through];
        }
    }
    return reach;
}

/// The period divides depth(from) + 1 - depth(to) for every move, with depths from a breadth-first search.
int periodOf(const MarkovProcess& chain, const std::vector<int>& closed)
{
    std::vector<int> depth(chain.size(), -1);
    std::vector<int> queue{closed.front()};
    depth[closed.front()] = 0;
    int period = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int from = queue[next];
        for (const int to : closed) {
            if (chain.move(from, to) == 0.0)
                continue;
            if (depth[to] < 0) {
                depth[to] = depth[from] + 1;
                queue.push_back(to);
            }
            period = std::gcd(period, depth[from] + 1 - depth[to]);
        }
    }
    return period;
}

/// State reduction (Grassmann, Taksar and Heyman, 1985), which never subtracts, so that a move of
/// 1e-20 still counts. From the last down to `kept`, each state is cut out and paths through it are
/// joined up. Columns from `moves` on are carried along. Returns each state's chance of leaving.
Eigen::VectorXd reduce(Matrix<double>& a, Eigen::Index kept, Eigen::Index moves)
{
    Eigen::VectorXd leaving = Eigen::VectorXd::Ones(a.rows());
    for (Eigen::Index n = a.rows() - 1; n >= kept; --n) {
        const Eigen::Index extra = a.cols() - a.rows();
        leaving[n] = std::max(a.row(n).head(n).sum() + a.row(n).segment(a.rows(), moves - a.rows()).sum(), 1e-280);
        a.row(n).head(n) /= leaving[n];
        a.row(n).tail(extra) /= leaving[n];
        for (Eigen::Index from = 0; from < n; ++from) {
            a.row(from).head(n) += a(from, n) * a.row(n).head(n);
            a.row(from).tail(extra) += a(from, n) * a.row(n).tail(extra);
        }
    }
    return leaving;
}

Eigen::Map<const Matrix<double>> movesOf(const MarkovProcess& chain)
{
    return {chain.transition.values().data(), chain.size(), chain.size()};
}

void findStationary(const MarkovProcess& chain, const std::vector<int>& closed, std::vector<double>& stationary)
{
    Matrix<double> a = movesOf(chain)(closed, closed);
    const Eigen::VectorXd leaving = reduce(a, 1, a.cols());
    Eigen::VectorXd pi = Eigen::VectorXd::Unit(a.rows(), 0);
    for (Eigen::Index n = 1; n < a.rows(); ++n) {
        pi[n] = pi.head(n).dot(a.col(n).head(n)) / leaving[n];
        pi /= pi.sum();
    }
    for (int n = 0; const int state : closed)
        stationary[state] = pi[n++];
}

/// Solves h = Q h + R and t = Q t + 1 over the transient states.
void findAbsorption(const MarkovProcess& chain, LongRun& run)
{
    std::vector<int> transient;
    for (const LongRun::Class& open : std::span(run.classes).subspan(run.closedClasses))
        transient.append_range(open.states);
    const auto count = std::ssize(transient);
    Matrix<double> a = Matrix<double>::Ones(count, count + run.closedClasses + 1);
    a.leftCols(count) = movesOf(chain)(transient, transient);
    for (int c = 0; c < run.closedClasses; ++c)
        a.col(count + c) = movesOf(chain)(transient, run.classes[c].states).rowwise().sum();
    reduce(a, 0, count + run.closedClasses);
    for (Eigen::Index n = 0; n < count; ++n) {
        for (Eigen::Index to = 0; to < n; ++to)
            a.row(n).tail(run.closedClasses + 1) += a(n, to) * a.row(to).tail(run.closedClasses + 1);
        for (int c = 0; c < run.closedClasses; ++c)
            run.classes[c].entered[transient[n]] = a(n, count + c);
        run.waits[transient[n]] = std::min(a(n, a.cols() - 1), 1e300);
    }
}

} // namespace

LongRun::LongRun(const MarkovProcess& chain)
    : classOf(chain.size())
    , stationary(chain.size())
    , waits(chain.size())
{
    const Reach reach = reachOf(chain);
    for (int state = 0; state < chain.size(); ++state) {
        Class found;
        for (int other = 0; other < chain.size(); ++other) {
            if (reach[state][other] && reach[other][state])
                found.states.push_back(other);
        }
        found.isClosed = found.states.size() == reach[state].count();
        if (found.states.front() == state)
            classes.insert(found.isClosed ? classes.begin() + closedClasses++ : classes.end(), found);
    }
    for (int c = 0; c < std::ssize(classes); ++c) {
        Class& each = classes[c];
        each.entered.resize(each.isClosed ? chain.size() : 0);
        for (const int state : each.states)
            classOf[state] = c;
        if (!each.isClosed)
            continue;
        each.period = periodOf(chain, each.states);
        findStationary(chain, each.states, stationary);
        for (const int state : each.states)
            each.entered[state] = 1.0;
    }
    findAbsorption(chain, *this);
    for (Class& closed : std::span(classes).first(closedClasses))
        closed.reached =
            std::inner_product(closed.entered.begin(), closed.entered.end(), chain.start.values().begin(), 0.0);
}

Information::Information(const MarkovProcess& chain, const LongRun& longRun, int horizon)
    : entropies(chain.size())
{
    const int count = chain.size();
    requireTableFits(static_cast<double>(horizon) * count * count);
    for (int from = 0; from < count; ++from) {
        for (int to = 0; to < count; ++to)
            entropies[from] -= chain.move(from, to) > 0.0 ? chain.move(from, to) * std::log(chain.move(from, to)) : 0.0;
        rate += longRun.share(from) * entropies[from];
    }
    Matrix<double> pairs = Eigen::Map<const Eigen::VectorXd>(chain.start.values().data(), count).asDiagonal();
    for (int n = 0; n < horizon; ++n) {
        if (n > 0)
            pairs = pairs * movesOf(chain);
        joints.emplace_back(pairs.data(), pairs.data() + pairs.size());
        const RowVector<double> marginal = pairs.colwise().sum();
        marginals.emplace_back(marginal.begin(), marginal.end());
        double sum = 0.0;
        for (int pair = 0; pair < count * count; ++pair)
            sum += term(n, pair / count, pair % count);
        mutual.push_back(sum < 1e-14 ? 0.0 : sum); // Less is the rounding of terms that cancel.
    }
}

double Information::term(int n, int first, int state) const
{
    const double both = joint(n, first, state);
    return both > 0.0 ? both * (std::log(both / marginals[0][first]) - std::log(marginals[n][state])) : 0.0;
}

} // namespace marginalia
