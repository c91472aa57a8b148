"""What the others in a LAN match get up to, at random, while the monkey is at the window."""

from client.lan.visit import Visit
from net import messages as m

MOST_OTHERS = 4


def meddle(others, chance):
    """One of `others` does one thing, which is returned. They may come and go."""
    for other in others:
        other.session.poll()
    visit = chance.choice(others)
    session, table = visit.session, visit.session.table
    if not table:
        return "waits"

    def move():
        if session.may_move:
            session.play(chance.choice(session.view.legal_moves))

    def answer():
        if session.question:
            session.send(m.Answer(session.question.number, chance.random() < 0.7))

    def get_ready():
        session.send(m.Ready(table.terms))

    def propose():
        session.send(m.Propose(m.Terms(chance.choice(("great", "lattice")), minutes=chance.choice((0, 3)))))

    def chat():
        session.send(m.Say(chance.choice(("Well met", "名前 🙂", "w" * 150))))

    def offer():
        session.send(m.Offer(chance.choice((m.Topic.DRAW, m.Topic.TAKEBACK, m.Topic.REMATCH))))

    def resign():
        session.send(m.Resign())

    def drop_out():
        session.close(leave=False)

    def leave():
        visit.leave()

    def bring_a_friend():
        if len(others) < MOST_OTHERS:
            others.append(Visit.join(session.address, visit.code, "Newcomer", watch=chance.random() < 0.5))

    def come_back():
        if session.ended and session.welcome:
            hello = m.Hello(m.VERSION, "Friend", visit.code, session.welcome.token, returning=True)
            others[others.index(visit)] = Visit(session.address, hello, visit.service)

    deeds = {
        move: 40,
        answer: 20,
        get_ready: 5,
        propose: 2,
        chat: 6,
        offer: 8,
        resign: 2,
        drop_out: 2,
        leave: 1,
        bring_a_friend: 3,
        come_back: 10,
    }
    deed = chance.choices(list(deeds), list(deeds.values()))[0]
    deed()
    return deed.__name__
