"""The stores that keep tables, with their backups, exports and migrations."""

from stolik.storage.backups import back_up, back_up_if_due, list_backups
from stolik.storage.opening import data_folder, open_store, restore
from stolik.storage.store import StorageError, Store

__all__ = [
    "StorageError",
    "Store",
    "back_up",
    "back_up_if_due",
    "data_folder",
    "list_backups",
    "open_store",
    "restore",
]
