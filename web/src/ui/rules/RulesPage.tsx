import type { ComponentChildren, VNode } from "preact";
import { LOBBY, PRACTICE } from "../../router";
import { Illustration } from "../common/Thumbnail";
import { useTitle } from "../common/useTitle";

const PICTURES = {
  five: [".......", ".x..o..", "..xo...", "..ox.o.", "....x..", ".....x.", "......."],
  six: ["........", "........", "...o.o..", ".xxxxxx.", "..o.o...", "...o....", "........", "........"],
  swap2: [".......", ".......", "...o...", "...x...", ".....x.", ".......", "......."],
};

function Topic({
  title,
  picture,
  children,
}: {
  title: string;
  picture?: string[];
  children: ComponentChildren;
}): VNode {
  return (
    <section>
      {picture && <Illustration rows={picture} />}
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function RulesPage(): VNode {
  useTitle("Rules");
  return (
    <article class="card rules">
      <h1>Rules</h1>
      <Topic title="Make a line" picture={PICTURES.five}>
        <p>
          Take turns to place a stone on an empty cell. X goes first. The first line across, down or
          diagonally wins: three in tic-tac-toe, five on the large board. A full board is a draw.
        </p>
      </Topic>
      <Topic title="Exactly five" picture={PICTURES.six}>
        <p>
          In a tournament game a line of six or more wins for nobody, and play goes on. The same stone can
          still win with five in another direction. In a casual game a longer line wins too.
        </p>
      </Topic>
      <Topic title="Swap2" picture={PICTURES.swap2}>
        <p>
          Going first is a great advantage, so in a tournament game one player cuts and the other chooses.
        </p>
        <ol>
          <li>The opener places X, O and X, anywhere.</li>
          <li>The other player takes X or O, or adds an O and an X and hands the choice back.</li>
          <li>Whoever now has O moves, and the turns alternate.</li>
        </ol>
        <p>Set out a position that you would play from either side: your opponent gets the better one.</p>
      </Topic>
      <Topic title="Clocks">
        <p>
          A game has a limit for each move, or a total for each player. "10 minutes + 10 seconds" is a total
          that grows by ten seconds after each of your turns. Run out of time and you lose.
        </p>
        <p>
          Totals start once both players have moved or chosen. Until then a turn has a limit of its own, and
          either player can abort at no cost.
        </p>
      </Topic>
      <Topic title="Draws and rematches">
        <p>
          A draw offer stands until your opponent moves. A rematch has the same terms, the other player opens,
          and the score carries over: 1 for a win and ½ for a draw.
        </p>
      </Topic>
      <Topic title="Rewards, members and the ladder">
        <p>
          A win earns the reward, within daily limits. Members, who have WAX staked to themselves, can play
          rated games; guests share a part of each day's rewards.
        </p>
        <p>
          The ladder counts rated tournament games, at most three a day against one opponent. It lists you
          after three different opponents.
        </p>
      </Topic>
      <div class="buttons end">
        <a class="button" href={PRACTICE}>
          Practise
        </a>
        <a class="button primary" href={LOBBY}>
          To the lobby
        </a>
      </div>
    </article>
  );
}
