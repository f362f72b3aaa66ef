from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        """Registers with the hooks of the lower apps, and of this app's lower levels."""
        from accounts.delivery import writers
        from accounts.users.availability import matches_that_bar_vacations, vacation_changed
        from accounts.users.roles import register_role
        from accounts.users.suspensions import account_suspended
        from core.db.writability import tables_of_a_move
        from core.monitoring.overdue import overdue_work
        from core.monitoring.tasks import log_runs
        from decks.studio import hooks as studio
        from games.matches import (
            bot_queue,
            draft_matches,
            draws,
            locked,
            match_requests,
            move_tables,
            moves,
            on_change,
            pauses,
            vacations,
        )
        from games.matches.signals import account_leaving, clock_set_back
        from games.models.interventions import OPERATE_MATCHES
        from games.models.moderation import MODERATE
        from games.notifications import queueing, registry
        from games.operations import backlog
        from games.simulation import trial_matches
        from games.tournaments import due_work, entries, pairings

        register_role("Operators", OPERATE_MATCHES)
        register_role("Moderators", MODERATE)
        vacation_changed.connect(vacations.retime_matches)
        account_leaving.connect(entries.leave_for_good)
        clock_set_back.connect(due_work.look_again)
        account_suspended.connect(entries.leave_every_tournament)
        account_suspended.connect(moves.give_up_every_seat)
        account_suspended.connect(match_requests.cancel_all)
        matches_that_bar_vacations.register(vacations.count_running_on)
        locked.vote_counters[:] = [draws.count_votes, pauses.count_votes]
        tables_of_a_move.register(move_tables.tables)
        overdue_work.register(backlog.overdue_work)
        log_runs("games.tasks.advance", "match_id")
        log_runs("games.tasks.play_bots", "match_id")
        log_runs("games.tasks.advance_tournament", "tournament_id")
        studio.play_trial_match.register(trial_matches.play_trial_match)
        studio.watch_for_people.register(bot_queue.watch_for_people)
        studio.start_draft_match.register(draft_matches.start_draft_match)
        on_change.register(queueing.notify)
        on_change.register(pairings.note_ending)
        for kind in registry.KINDS:
            writers.register(kind)
