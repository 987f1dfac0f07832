// On each side of a colon are words that can stand in the same place. The commonest comes first.
const PAIRS = `
more:less,fewer most:least,fewest many:few much:little majority:minority maximum:minimum all:none always:never
often,frequently,usually,commonly,generally:rarely,seldom common,frequent,abundant,plentiful:rare,scarce,uncommon
commoner:rarer everyone,everybody:nobody everything:nothing everywhere:nowhere with:without
large,big,great,huge,vast:small,little,tiny larger,bigger,greater:smaller,lesser largest,biggest,greatest:smallest
high:low higher:lower highest:lowest upper:lower long,tall:short longer,taller:shorter longest,tallest:shortest
heavy:light heavier:lighter heaviest:lightest wide,broad:narrow wider,broader:narrower widest:narrowest
thick:thin thicker:thinner deep:shallow deeper:shallower strong,powerful:weak,feeble stronger:weaker strongest:weakest
fast,quick,rapid,swift:slow faster,quicker:slower fastest:slowest quickly,rapidly,swiftly:slowly
suddenly,abruptly:gradually sudden,abrupt:gradual hot,warm:cold,cool hotter,warmer:colder,cooler hottest,warmest:coldest
wet:dry wetter:drier dark:light,pale darker:lighter,paler hard:soft,easy harder:easier,softer difficult:easy
rich,wealthy:poor richer,wealthier:poorer richest:poorest cheap:expensive,costly cheaper:dearer full:empty
old:young,new older:younger,newer oldest:youngest,newest elder:younger eldest:youngest ancient:modern,recent senior:junior
good:bad,poor better:worse best:worst superior:inferior major:minor positive:negative true:false right:wrong,left
first:last,final early:late earlier:later earliest:latest before:after previous,preceding:next,following
predecessor:successor preceded:followed,succeeded ancestor:descendant ancestors:descendants morning:evening day:night
summer:winter spring:autumn permanent:temporary permanently:temporarily beginning,start:end
above,over:below,under inside:outside internal,inner:external,outer top:bottom up:down upward:downward upstream:downstream
near,close:far,distant nearer,closer:farther,further nearest:farthest front:back,rear forward:backward
north:south east:west northern:southern eastern:western northward:southward eastward:westward urban:rural
male:female males:females man:woman men:women boy:girl boys:girls father:mother son:daughter sons:daughters
brother:sister husband:wife uncle:aunt king:queen friend,ally:enemy friends,allies:enemies friendly:hostile
public:private domestic:wild,foreign tame,domesticated,cultivated:wild native:foreign natural:artificial
same,identical,similar,alike:different simple:complex present:absent presence:absence alive,living:dead born:died
birth:death fertile:sterile,barren fertility:sterility guilty:innocent safe:dangerous healthy:sick
voluntary,optional:compulsory,mandatory beneficial,useful,helpful:harmful,injurious,useless advantage:disadvantage
success:failure victory,win:defeat,loss winner:loser profit,gain:loss surplus:deficit,shortage peace:war
import:export imports:exports imported:exported open:closed,close opens:closes opened:closed opening:closing
win:lose wins:loses won,gained:lost winning:losing succeed:fail succeeds:fails succeeded,passed,managed:failed
increase,rise,grow:decrease,fall,decline,shrink increases,rises,grows:decreases,falls,declines,reduces
increased,rose,grew,climbed:decreased,fell,declined,dropped,shrank,diminished increasing,rising,growing:decreasing,falling,declining
raised,expanded,enlarged:lowered,reduced raise,expand:lower,reduce doubled:halved improved:worsened strengthened:weakened
begin,start:end,finish,stop begins,starts:ends began,started:ended,finished,stopped,ceased arrived:departed,left
joined,entered:left,quit join,enter:leave buy:sell bought,purchased:sold lent:borrowed sent,gave:received
accept:reject,refuse accepts:rejects accepted,approved,agreed:rejected,refused,declined
support,favour,favor:oppose supports:opposes supported,backed,favoured,favored:opposed supporters:opponents
admitted,confirmed,claimed:denied believed:doubted praised:criticized,criticised,condemned loved,liked:hated
allow,permit:forbid,ban,prevent allows:forbids,prevents allowed,permitted:forbade,forbidden,banned,prohibited,prevented
include:exclude includes:excludes included:excluded including:excluding added:removed hired,appointed:dismissed,fired
promoted:demoted,relegated convicted:acquitted built,created:destroyed,demolished attacked:defended
survive:die,perish survived,lived:died,perished float:sink floated:sank remembered:forgot married:divorced
advanced:retreated united:divided helped:hindered,harmed attracts:repels`;

const NEGATING_PREFIXES = ["un", "in", "im", "il", "ir", "dis", "non"];
/** Shorter words make false pairs, such as "to" and "into". */
const LEAST_LETTERS = 4;

const LISTED = new Map<string, string[]>();
for (const pair of PAIRS.trim().split(/\s+/)) {
  const [left = [], right = []] = pair.split(":").map((side) => side.split(","));
  for (const word of left) LISTED.set(word, [...(LISTED.get(word) ?? []), ...right]);
  for (const word of right) LISTED.set(word, [...(LISTED.get(word) ?? []), ...left]);
}

export const listedOpposites = (word: string): string[] => LISTED.get(word) ?? [];

/** Guesses, such as "likely" for "unlikely". Most are no words, so they count only where a source has one. */
export const prefixedOpposites = (word: string): string[] =>
  word.length < LEAST_LETTERS
    ? []
    : NEGATING_PREFIXES.map((prefix) =>
        word.startsWith(prefix) && word.length >= prefix.length + LEAST_LETTERS
          ? word.slice(prefix.length)
          : prefix + word,
      );
