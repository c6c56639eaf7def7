"""Logs"""
