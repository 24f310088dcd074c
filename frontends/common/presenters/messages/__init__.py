"""What is said to the player in words: advice, news, banners and progress."""
